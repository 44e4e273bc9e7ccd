import type { NumberedEntry } from '../../../domain/books/journal.ts';
import type { VatMove } from '../../../domain/books/vat-return.ts';
import { vatDueOn } from '../../../domain/books/vat-return.ts';
import { addMonths, isMonth, monthOf } from '../../../domain/calendar.ts';
import { sumOf } from '../../../domain/money.ts';
import { ledgerRuleText } from '../../../i18n/books/ledger.ts';
import { firstMonthOfBooks, unpack } from '../../books/closed/stored.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { Findings } from './findings.ts';

function isSound({ month, entries, vat, vat_due_minor }: Row<'closed_months'>): boolean {
  try {
    const [stored, moves] = [unpack<NumberedEntry>(entries), unpack<VatMove>(vat)];
    const balances = stored.every(({ postings }) => sumOf(postings, 'amountMinor') === 0);
    return (
      balances &&
      [...stored, ...moves].every(({ date }) => monthOf(date) === month) &&
      vatDueOn(moves) === vat_due_minor
    );
  } catch {
    return false;
  }
}

/** Each locked month since the books began is stored, whole, and no other is. */
export async function checkClosedMonths(context: Context, findings: Findings): Promise<void> {
  const { store, company } = context;
  const last = company.locked_month ?? '';
  const stored = await store.from('closed_months').select(['id', 'month']).orderBy('month').execute();
  for (const { id, month } of stored) {
    const [row] = await store.rows('closed_months', { id });
    if (!row || month > last || !isSound(row)) findings.faults.push(ledgerRuleText.monthDamaged({ month }));
  }
  const first = await firstMonthOfBooks(context);
  const months = new Set(stored.map(({ month }) => month));
  for (let month = first; month && isMonth(month) && month <= last; month = addMonths(month, 1))
    if (!months.has(month)) return void findings.faults.push(ledgerRuleText.monthMissing({ month }));
}
