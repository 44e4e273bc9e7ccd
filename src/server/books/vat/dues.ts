import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { type VatMove, vatDueOn } from '../../../domain/books/vat-return.ts';
import { type Month, monthOf, type Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sumOf } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { costVatIn } from '../../purchases/costs.ts';
import { invoicesAdjustedIn } from '../history/invoices.ts';
import { type Home, loadHome } from '../reports/home.ts';
import { monthOfColumn, within } from '../reports/period.ts';
import { accountMoves, billMoves, invoicedVat, isDueAtIssue, saleMoves } from './moves.ts';

/**
 * Most documents are plain: in the default currency, and either unpaid or paid whole by one payment that is not before
 * them. All of their VAT then counts on one day, and SQL can add it up. The others go through their steps.
 */

export interface MonthDue {
  readonly month: Month;
  readonly minor: Minor;
}

/** Nothing but its one payment can then have settled it, so its own columns tell that payment's day and amount. */
function isPlainInvoice({ store }: Context, home: Home): RawBuilder<SqlBool> {
  const uses = store.from('credit_uses');
  const adjusted = [
    ...(['credit_notes', 'write_offs'] as const).map((table) => store.from(table).select('invoice_id')),
    ...(['invoice_id', 'from_invoice_id'] as const).map((column) => uses.select(column).where(column, 'is not', null)),
  ];
  return sql`(currency_id = ${home.id} and imported = 0 and paid_before_minor = 0
    and (select count(*) from revenues where invoice_id = invoices.id)
      = case when paid_minor = total_minor and settled_on >= issue_date then 1 else 0 end
    and ${sql.join(
      adjusted.map((ids) => sql`invoices.id not in ${ids}`),
      sql` and `,
    )})`;
}

function isPlainBill(home: Home): RawBuilder<SqlBool> {
  return sql`(bills.currency_id = ${home.id} and prepaid_minor = 0 and payable_minor <> 0
    and (select count(*) + count(*) filter (where paid.amount_minor <> payable_minor or paid.date < booked_on)
      from payments paid where paid.bill_id = bills.id) <= 1
    and not exists (select 1 from bill_offsets where bill_offsets.bill_id = bills.id)
    and not exists (select 1 from bill_offsets where credit_id = bills.id))`;
}

function duesOf(moves: readonly VatMove[]): MonthDue[] {
  return [...groupBy(moves, ({ date }) => monthOf(date))].map(([month, own]) => ({ month, minor: vatDueOn(own) }));
}

async function onSales(context: Context, home: Home, period: Period): Promise<MonthDue[]> {
  const { store } = context;
  const other = sql<number>`case when ${isPlainInvoice(context, home)} then 0 else invoices.id end`.as('other');
  const paid = await store
    .from('invoices')
    .select([monthOfColumn('settled_on').as('month'), other])
    .select(sql<Minor>`sum(case when ${isDueAtIssue} then 0 else ${invoicedVat} end)`.as('minor'))
    .where('id', 'in', store.from('revenues').select('invoice_id').where(within('date', period)))
    .groupBy(sql`1, 2`)
    .execute();
  const issued = await store
    .from('invoices')
    .select([monthOfColumn('issue_date').as('month'), other, sql<Minor>`sum(${invoicedVat})`.as('minor')])
    .where(within('issue_date', period))
    .where('stage', '!=', InvoiceStatus.draft)
    .where(isDueAtIssue)
    .groupBy(sql`1, 2`)
    .execute();
  const sums = [...paid, ...issued];
  const others = new Set([...sums.flatMap((one) => one.other || []), ...(await invoicesAdjustedIn(context, period))]);
  return [...sums.filter((one) => !one.other), ...duesOf(await saleMoves(context, [...others], period))];
}

async function onBills(context: Context, home: Home, period: Period): Promise<MonthDue[]> {
  const day = sql`case when goods = 1 or vat_on_debits = 1 then booked_on else settled_on end`;
  const plain = await context.store
    .from('bills')
    .select([sql<Month>`substr(${day}, 1, 7)`.as('month'), sql<Minor>`-sum(vat_minor)`.as('minor')])
    .where('status', '=', 'approved')
    .where((eb) => eb('settled_on', 'is', null).or('settled_on', '>=', period.start))
    .where(sql<SqlBool>`${day} between ${period.start} and ${period.end}`)
    .where(isPlainBill(home))
    .groupBy(sql`1`)
    .execute();
  return [...plain, ...duesOf(await billMoves(context, period, sql`not ${isPlainBill(home)}`))];
}

/** What `liveVatMoves` comes to in each month, in order, at a fraction of its cost. */
export async function liveVatDues(context: Context, period: Period): Promise<MonthDue[]> {
  const home = await loadHome(context);
  const dues = [
    ...(await onSales(context, home, period)),
    ...duesOf(await accountMoves(context, period)),
    ...(await costVatIn(context, period)).map(({ month, minor }) => ({ month, minor: -minor })),
    ...(await onBills(context, home, period)),
  ];
  return [...groupBy(dues, ({ month }) => month)]
    .map(([month, own]) => ({ month, minor: sumOf(own, 'minor') }))
    .sort((a, b) => (a.month < b.month ? -1 : 1));
}
