import type { Day } from '../../../domain/calendar.ts';
import { byDate } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { convertParts, type Home } from './home.ts';

/** A change in what customers have advanced, before tax and in the default currency. */
export interface Advance {
  readonly date: Day;
  readonly customer_id: number;
  readonly invoice_id: number;
  /** The invoice's credit note that made it, if the invoice itself did not. */
  readonly credit_note_id?: number;
  /** Whether a later invoice made it a sale, or undid that. Otherwise the deposit was issued or credited. */
  readonly isDeduction: boolean;
  readonly minor: Minor;
}

/** Each is at the exchange rate of its deposit, so that one that is wholly deducted leaves nothing. */
export async function readAdvances({ store }: Context, home: Home, until: Day): Promise<Advance[]> {
  const issued = store.from('invoices').where('stage', '!=', InvoiceStatus.draft);
  const deposits = issued.where('kind', '=', 'deposit');
  const taken = await deposits
    .select(['id', 'customer_id', 'issue_date', 'subtotal_minor', 'currency_id', 'exchange_rate'])
    .orderBy('id')
    .execute();
  if (taken.length === 0) return [];
  const notes = store.from('credit_notes').select(['invoice_id', 'date', 'credit_notes.id as credit_note_id']);
  const credited = await notes
    .select('subtotal_minor')
    .where('invoice_id', 'in', deposits.select('id'))
    .orderBy('id')
    .execute();
  const deducted = await issued
    .innerJoin('invoice_lines', 'invoice_lines.invoice_id', 'invoices.id')
    .select(['invoice_id', 'issue_date as date', 'deposit_id', 'net_minor as minor'])
    .where('deposit_id', 'is not', null)
    .orderBy('invoice_lines.id')
    .execute();
  const givenBack = await notes
    .innerJoin('credit_note_lines', 'credit_note_lines.credit_note_id', 'credit_notes.id')
    .select(['deposit_id', 'net_minor'])
    .where('deposit_id', 'is not', null)
    .orderBy('credit_note_lines.id')
    .execute();
  const later = groupBy(
    [
      ...credited.map((row) => ({
        ...row,
        deposit_id: row.invoice_id,
        minor: -row.subtotal_minor,
        isDeduction: false,
      })),
      ...deducted.map((row) => ({ ...row, isDeduction: true })),
      ...givenBack.map((row) => ({ ...row, minor: -row.net_minor, isDeduction: true })),
    ].sort(byDate),
    ({ deposit_id }) => deposit_id,
  );
  return taken
    .flatMap((deposit) => {
      const { id, customer_id, issue_date: date, subtotal_minor: minor } = deposit;
      const own = [{ date, invoice_id: id, minor, isDeduction: false }, ...(later.get(id) ?? [])];
      const converted = convertParts(
        home,
        own.map((advance) => advance.minor),
        deposit,
      );
      return own.map((advance, index) => ({ ...advance, customer_id, minor: converted[index] ?? 0 }));
    })
    .filter(({ date }) => date <= until);
}
