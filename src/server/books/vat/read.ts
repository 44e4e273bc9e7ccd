import type { VatMove } from '../../../domain/books/vat-return.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { addMonths, dayIn, isWithin, latest } from '../../../domain/calendar.ts';
import { monthsOf } from '../../../domain/periods.ts';
import type { Context } from '../../core/context.ts';
import { storedIn, storedThrough } from '../closed/stored.ts';
import { liveVatMoves } from './moves.ts';
import type { summedVatMoves } from './summed.ts';
export async function firstLiveDay(context: Context): Promise<Day> {
  const stored = await storedThrough(context);
  return stored && dayIn(addMonths(stored, 1), 1);
}

/** A locked month's are those that were stored. The others' are read as `live` does. */
export async function vatMovesIn(
  context: Context,
  period: Period,
  live: typeof summedVatMoves = liveVatMoves,
): Promise<VatMove[]> {
  const open = await firstLiveDay(context);
  const moves: VatMove[][] = [];
  for (const month of monthsOf(period).filter((one) => dayIn(one, 1) < open))
    moves.push((await storedIn(context, month, 'vat')).filter(({ date }) => isWithin(date, period)));
  if (period.end >= open) moves.push(await live(context, { start: latest(period.start, open), end: period.end }));
  return moves.flat();
}
