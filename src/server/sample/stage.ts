import { parseInput } from '../../api/core/validate.ts';
import { type EndpointName, type Input, loadEndpoint, type Output } from '../../api/index.ts';
import type { Day } from '../../domain/calendar.ts';
import { type Language, type Translate, translator } from '../../i18n/text.ts';
import { loadHandler } from '../areas.ts';
import { todayIn } from '../core/clock.ts';
import { type Context, contextFor, findActors } from '../core/context.ts';
import type { Transaction } from '../db/database.ts';
import type { ServerOptions } from '../options.ts';
import { firm } from './cast.ts';
import type { SampleRequest } from './index.ts';

/** Where the sample company's story is played: through the real handlers, on any day and as any of its users. */
export class Stage {
  readonly today: Day;
  readonly language: Language;
  readonly t: Translate;
  readonly request: SampleRequest;
  readonly #transaction: Transaction;
  readonly #options: ServerOptions;
  #state: number;

  constructor(transaction: Transaction, options: ServerOptions, language: Language, request: SampleRequest) {
    this.today = options.today ?? todayIn('Europe/Paris');
    this.language = language;
    this.t = translator(language);
    this.request = request;
    this.#transaction = transaction;
    this.#options = options;
    this.#state = (request.seed ?? 1) >>> 0;
  }

  async contextOn(day: Day, username: string = firm.admin): Promise<Context> {
    const user = await findActors(this.#transaction).where('username', '=', username).executeTakeFirstOrThrow();
    return contextFor(this.#transaction, { options: { ...this.#options, today: day }, t: this.t, notices: [] }, user);
  }

  async call<N extends EndpointName>(day: Day, name: N, input: Input<N>, username?: string): Promise<Output<N>> {
    const handler = await loadHandler(name);
    if (typeof handler !== 'function') throw new Error(`${name} needs transactions of its own`);
    return (await handler(
      await this.contextOn(day, username),
      parseInput(await loadEndpoint(name), input),
    )) as Output<N>;
  }

  /** A whole number from `min` to `max`, the same ones for the same seed. */
  between(min: number, max: number): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + Math.floor((this.#state / 2 ** 32) * (max - min + 1));
  }
}
