import { parseInput } from '../../../api/core/validate.ts';
import { type EndpointName, type Input, loadEndpoint, type Output } from '../../../api/index.ts';
import { addMonths, type Day, type Month, monthOf } from '../../../domain/calendar.ts';
import { type Language, type Translate, translator } from '../../../i18n/text.ts';
import { todayIn } from '../../core/clock.ts';
import { type Context, contextFor, findActors } from '../../core/context.ts';
import type { Handler } from '../../core/handler.ts';
import type { Transaction } from '../../db/database.ts';
import type { ServerOptions } from '../../options.ts';
import { firm } from './cast.ts';
import type { SampleRequest } from './index.ts';

/** Finds the handler of any area. */
export type LoadHandler = (name: EndpointName) => Promise<Handler<unknown, unknown>>;

/** Gives a whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number;

export function seededDice(seed: number): Dice {
  let state = seed >>> 0;
  return (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  };
}

/** Where the sample company's story is played: through the real handlers, on any day and as any of its users. */
export class Stage {
  readonly today: Day;
  readonly language: Language;
  readonly t: Translate;
  readonly request: SampleRequest;
  readonly between: Dice;
  readonly #transaction: Transaction;
  readonly #loadHandler: LoadHandler;
  readonly #options: ServerOptions;

  constructor(
    transaction: Transaction,
    loadHandler: LoadHandler,
    options: ServerOptions,
    language: Language,
    request: SampleRequest,
    dice: Dice,
  ) {
    this.today = options.today ?? todayIn('Europe/Paris');
    this.language = language;
    this.t = translator(language);
    this.request = request;
    this.#transaction = transaction;
    this.#loadHandler = loadHandler;
    this.#options = options;
    this.between = dice;
  }

  /** Counted from this month. */
  monthAt(offset: number): Month {
    return addMonths(monthOf(this.today), offset);
  }

  async contextOn(day: Day, username: string = firm.admin): Promise<Context> {
    const user = await findActors(this.#transaction).where('username', '=', username).executeTakeFirstOrThrow();
    return contextFor(this.#transaction, { options: { ...this.#options, today: day }, t: this.t, notices: [] }, user);
  }

  async call<N extends EndpointName>(day: Day, name: N, input: Input<N>, username?: string): Promise<Output<N>> {
    const handler = await this.#loadHandler(name);
    if (typeof handler !== 'function') throw new Error(`${name} needs transactions of its own`);
    return (await handler(
      await this.contextOn(day, username),
      parseInput(await loadEndpoint(name), input),
    )) as Output<N>;
  }
}
