import { vatDueOn } from '../../../domain/books/vat-return.ts';
import type { Month } from '../../../domain/calendar.ts';
import { addMonths, periodOf } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import { numberedMonths, openJournals } from '../journal/journals.ts';
import { liveVatMoves } from '../vat/moves.ts';
import { firstMonthOfBooks, pack, storedThrough } from './stored.ts';
/** Keeps the entries and the VAT of each month that is not stored yet, up to this one. */
export async function storeMonthsUpTo(context: Context, last: Month): Promise<void> {
  const { store } = context;
  const stored = await storedThrough(context);
  const first = stored ? addMonths(stored, 1) : await firstMonthOfBooks(context);
  if (!first || first > last) return;
  const books = await openJournals(context, periodOf(last).end);
  for await (const { month, entries } of numberedMonths(context, books, first, last)) {
    const moves = await liveVatMoves(context, periodOf(month));
    await store.addParts('closed_months', [
      { month, entries: pack(entries), vat: pack(moves), vat_due_minor: vatDueOn(moves) },
    ]);
  }
}

export async function dropMonthsAfter({ store }: Context, locked: Month | null): Promise<void> {
  const later = store
    .from('closed_months')
    .select('id')
    .where('month', '>', locked ?? '');
  for (const { id } of await later.execute()) await store.removeParts('closed_months', 'id', id);
}
