import { type Expression, type SqlBool, sql } from 'kysely';
import type { Month, Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { Home, Rated } from './home.ts';
import { monthOfColumn, within } from './period.ts';
import { entriesOf, type VatEntry, type VatLine } from './vat-entries.ts';

type Summed = VatLine & Rated & { readonly month: Month; readonly document: number };

/** Documents in the default currency are summed together. Any other is kept apart, to be converted by itself. */
function summedColumns(home: Home, table: 'invoices' | 'credit_notes', date: string) {
  return [
    monthOfColumn(date).as('month'),
    sql<number>`case when invoices.currency_id = ${home.id} then 0 else ${sql.table(table)}.id end`.as('document'),
    'invoices.currency_id',
    'exchange_rate',
    'category',
    'rate',
    sql<Minor>`sum(base_minor)`.as('base_minor'),
    sql<Minor>`sum(vat_minor)`.as('vat_minor'),
  ] as const;
}

const summedBy = sql`1, 2, 3, 4, 5, 6`;

function converted(home: Home, rows: readonly Summed[], sign: 1 | -1): VatEntry[] {
  const documents = groupBy(rows, ({ month, document }) => `${month} ${document}`);
  return [...documents.values()].flatMap((lines) => entriesOf(home, { ...lines[0], sign }, lines));
}

/** The bases and VAT of issued invoices less those of credit notes, each by its own date. `among` narrows the invoices. */
export async function invoicedVat(
  { store }: Context,
  home: Home,
  period: Period,
  among: Expression<SqlBool> = sql.lit(true),
): Promise<VatEntry[]> {
  const invoiced = await store
    .from('invoices')
    .innerJoin('invoice_vat', 'invoice_vat.invoice_id', 'invoices.id')
    .select(summedColumns(home, 'invoices', 'issue_date'))
    .where('stage', '!=', InvoiceStatus.draft)
    .where(within('issue_date', period))
    .where(among)
    .groupBy(summedBy)
    .orderBy(summedBy)
    .execute();
  const credited = await store
    .from('credit_notes')
    .innerJoin('invoices', 'invoices.id', 'credit_notes.invoice_id')
    .innerJoin('credit_note_vat', 'credit_note_vat.credit_note_id', 'credit_notes.id')
    .select(summedColumns(home, 'credit_notes', 'date'))
    .where(within('date', period))
    .where(among)
    .groupBy(summedBy)
    .orderBy(summedBy)
    .execute();
  return [...converted(home, invoiced, 1), ...converted(home, credited, -1)];
}
