import { type AgeBand, ageBands } from '../../../api/areas/books/reports.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import type { Day } from '../../../domain/calendar.ts';
import { addDays, daysBetween } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { fold } from '../../../domain/plain-text.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { whereGiven } from '../../core/listing.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { billHistories } from '../../purchases/bills/history.ts';
import { providerFilter } from '../../purchases/bills/suppliers.ts';
import { claimsOwedOn } from '../../purchases/debts.ts';
import { inBands } from './aged.ts';
import { loadHome } from './home.ts';

type Report = Output<'reports.payables'>;

function balanceOf(minor: Minor, dueDate: Day, asOf: Day): { band: AgeBand; minor: Minor } {
  const months = Math.max(Math.ceil(daysBetween(dueDate, asOf) / 30), 0);
  const band = ageBands.slice(0, ageBands.indexOf('over90'))[months] ?? 'over90';
  return { minor, band: minor < 0 ? 'credits' : band };
}

/** Each bill's balance is converted once, at its own rate, so that it equals its supplier's account in the journal. */
export async function payablesReport(context: Context, input: Parsed<'reports.payables'>): Promise<Report> {
  const { store, today } = context;
  const { asOf = today } = input;
  const home = await loadHome(context);
  const supplierId = await providerFilter(context, input.supplier);
  const bills = (await billHistories(context, { start: addDays(asOf, 1), end: asOf }, supplierId))
    .map(({ bill, steps, worth }) => ({ bill, ...balanceOf(worth(sumOf(steps, 'owedMinor')), bill.due_date, asOf) }))
    .filter(({ minor }) => minor !== 0);
  const unpaid = claimsOwedOn(context, asOf);
  const claims = (supplierId === undefined ? await unpaid.selectAll().execute() : []).map((claim) => ({
    claim,
    ...balanceOf(claim.amount_minor, claim.booked_on ?? claim.date, asOf),
  }));
  const rows = await Promise.all([
    ...[...groupBy(bills, ({ bill }) => bill.supplier_id)].map(async ([id, own]) => ({
      payee: await optionOf(context, 'contacts', id),
      kind: 'supplier' as const,
      ...inBands(home, own),
    })),
    ...[...groupBy(claims, ({ claim }) => claim.consultant_id)].map(async ([id, own]) => ({
      payee: await optionOf(context, 'users', id),
      kind: 'person' as const,
      ...inBands(home, own),
    })),
  ]);
  const nameOf = ({ kind, payee }: Report['rows'][number]): string => `${kind === 'person'} ${fold(payee.label)}`;
  rows.sort((a, b) => ascending(nameOf(a), nameOf(b)));
  const count = await countOf(
    whereGiven(store.from('bills'), { status: 'received', supplier_id: supplierId }).where('date', '<=', asOf),
  );
  if (count > 0) context.notify('bills-not-approved', billRuleText.stillOpen({ count }));
  const report = { asOf, currency: home.option, rows, totals: inBands(home, [...bills, ...claims]) };
  if (supplierId === undefined) return report;
  const byDueDate = bills.toSorted((a, b) => daysBetween(b.bill.due_date, a.bill.due_date));
  return {
    ...report,
    bills: byDueDate.map((one) => ({
      bill: toOption('bills', one.bill),
      duedate: one.bill.due_date,
      ...inBands(home, [one]),
    })),
  };
}
