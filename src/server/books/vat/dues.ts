import { type SqlBool, sql } from 'kysely';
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
import { isPlainBill, isPlainInvoice, paidIn } from './plain.ts';

export interface MonthDue {
  readonly month: Month;
  readonly minor: Minor;
}

function duesOf(moves: readonly VatMove[]): MonthDue[] {
  return [...groupBy(moves, ({ date }) => monthOf(date))].map(([month, own]) => ({ month, minor: vatDueOn(own) }));
}

async function onSales(context: Context, home: Home, period: Period): Promise<MonthDue[]> {
  const { store } = context;
  const other = sql<number>`case when ${isPlainInvoice(context, home)} then 0 else invoices.id end`.as('other');
  const paid = await paidIn(context, period)
    .select([monthOfColumn('settled_on').as('month'), other])
    .select(sql<Minor>`sum(case when ${isDueAtIssue} then 0 else ${invoicedVat} end)`.as('minor'))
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
