import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Key } from './key-reader.ts';

/** After this long, keys no longer wait for a piece of work. */
const PATIENCE_MS = 3000;

interface Work {
  readonly letsTyping: boolean;
  overdue: boolean;
}

export interface KeyTarget {
  press(key: Key): void;
  takesText(): boolean;
  /** Commits whatever is waiting to be rendered, with its effects. */
  flush(): void;
}

/**
 * Releases one key per committed frame, and keeps keys that are typed ahead until the screen that they are meant for
 * has loaded. So a burst does exactly what the same keys would do one by one.
 */
export class KeyQueue {
  readonly #target: KeyTarget;
  readonly #keys: Key[] = [];
  readonly #work = new Set<Work>();
  #draining: Promise<void> | undefined;
  #wake: (() => void) | undefined;

  constructor(target: KeyTarget) {
    this.#target = target;
  }

  push(keys: readonly Key[]): void {
    if (keys.some((key) => key.name === 'ctrl+c')) this.release();
    this.#keys.push(...keys);
    this.#wake?.();
    void this.settled();
  }

  /** Presses these next, in place of the key in hand. */
  substitute(keys: readonly Key[]): void {
    this.#keys.unshift(...keys);
    this.push([]);
  }

  /** Keys wait for `promise`, which must not itself wait for a key. With `letsTyping`, a text box stays live. */
  hold<T>(promise: Promise<T>, letsTyping = false): Promise<T> {
    const work: Work = { letsTyping, overdue: false };
    const timer = setTimeout(() => {
      work.overdue = true;
      this.#wake?.();
    }, PATIENCE_MS).unref();
    this.#work.add(work);
    return promise.finally(() => {
      clearTimeout(timer);
      this.#work.delete(work);
      this.#wake?.();
    });
  }

  /** Stops waiting for the work in hand. */
  release(): void {
    this.#work.clear();
    this.#wake?.();
  }

  /** Resolves once every key is handled and the work that it started is drawn. */
  settled(): Promise<void> {
    this.#draining ??= this.#drain();
    return this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      this.#target.flush();
      const key = this.#keys[0];
      if (key && !this.#mustWait(key)) {
        this.#keys.shift();
        this.#target.press(key);
        this.#target.flush();
        await nextTurn();
        this.#target.flush();
      } else if (this.#work.size > 0) {
        await new Promise<void>((wake) => {
          this.#wake = wake;
        });
        await nextTurn();
        this.#target.flush();
      }
    } while (this.#keys.length > 0 || this.#work.size > 0);
    this.#draining = undefined;
  }

  #mustWait(key: Key): boolean {
    const isTyping = (key.text !== '' || key.name === 'backspace') && this.#target.takesText();
    return [...this.#work].some((work) => !work.overdue && !(work.letsTyping && isTyping));
  }
}
