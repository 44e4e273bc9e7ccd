import type { Day } from '../../../domain/calendar.ts';
import type { Decimal } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Home } from '../reports/home.ts';

/** What each source of a forecast is given. */
export interface Frame {
  readonly context: Context;
  readonly home: Home;
  /** The last day that is forecast. A source may answer flows that lie after it. */
  readonly end: Day;
  /** The day that lies so many days ahead. */
  expectedIn(days: number): Day;
}

/** By the id of each tax. */
export async function taxRates({ store }: Context): Promise<Map<number | null, Decimal>> {
  return new Map((await store.rows('taxes', {})).map(({ id, rate }) => [id, rate]));
}
