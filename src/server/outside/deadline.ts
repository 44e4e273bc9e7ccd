import { deliveryText } from '../../i18n/mail/delivery.ts';
import type { Text } from '../../i18n/text.ts';
import { Failed } from './failure.ts';

/** Cuts one delivery short: when its current step has had its time, or soon after the server is told to stop. */
export class Deadline {
  readonly #cut = new AbortController();
  readonly #ended = new AbortController();
  #step: NodeJS.Timeout | undefined;
  #grace: NodeJS.Timeout | undefined;
  /** Its reason is a `Failed`. */
  readonly signal = this.#cut.signal;

  constructor(stopping: AbortSignal | undefined, graceMs: number) {
    const startGrace = (): void => {
      this.#grace = this.#cutAfter(graceMs, deliveryText.stopping);
    };
    if (stopping?.aborted) startGrace();
    else stopping?.addEventListener('abort', startGrace, { signal: this.#ended.signal });
  }

  /** Starts a step. */
  allow(waitMs: number, reason: Text): void {
    clearTimeout(this.#step);
    if (!this.#ended.signal.aborted) this.#step = this.#cutAfter(waitMs, reason);
  }

  /** As `work`, unless the delivery is cut first. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const cut = (): void => reject(this.signal.reason);
      if (this.signal.aborted) cut();
      this.signal.addEventListener('abort', cut);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener('abort', cut));
    });
  }

  end(): void {
    this.#ended.abort();
    clearTimeout(this.#step);
    clearTimeout(this.#grace);
  }

  #cutAfter(waitMs: number, reason: Text): NodeJS.Timeout {
    return setTimeout(() => this.#cut.abort(new Failed(reason)), waitMs);
  }
}
