import { sql } from 'kysely';
import type { Output } from '../../../api/index.ts';
import { daysBetween, monthOf } from '../../../domain/calendar.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import { lastTwelveMonths } from '../../../domain/periods.ts';
import { dueBillables } from '../../../domain/sales/billables.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { contactsOfKind } from '../../reference/choices.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import { claimNetIn, unbilledClaims } from '../../work/billings/claims.ts';
import { agreementIdOf, billablesOf, bookingsOf } from '../../work/timesheets/bookings.ts';
import { negated } from '../reports/grouping.ts';
import { loadHome } from '../reports/home.ts';
import { monthOfColumn, within } from '../reports/period.ts';
import { type Amount, totalsOf, trendOf } from './sums.ts';

/** A timesheet that holds several agreements may be billed for some of them only. */
async function unbilledTime(context: Context, customerId: number): Promise<Amount[]> {
  const { store } = context;
  const amounts: Amount[] = [];
  for (const booking of await bookingsOf(context, { customerId, isInvoiced: false })) {
    const agreement = await store.get('agreements', agreementIdOf(booking));
    const billing = await store
      .from('billings')
      .select('id')
      .where('agreement_id', '=', agreement.id)
      .where((eb) => eb('kind', '=', 'whole').or('timesheet_id', '=', booking.timesheet.id))
      .executeTakeFirst();
    const { id: currency_id, decimals } = await store.get('currencies', agreement.currency_id);
    if (!billing)
      amounts.push(...billablesOf(booking, decimals).map(({ netMinor }) => ({ currency_id, minor: netMinor })));
  }
  return amounts;
}

async function unbilledSchedule(context: Context, customerId: number): Promise<Amount[]> {
  const { today } = context;
  return (await scheduledDeals(context, customerId)).flatMap((deal) =>
    dueBillables(deal, monthOf(today))
      .filter(({ due }) => due !== null && due <= today)
      .map(({ netMinor }) => ({ currency_id: deal.agreement.currency_id, minor: netMinor })),
  );
}

async function unbilledExpenses(context: Context, customerId: number): Promise<Amount[]> {
  const theirs = context.store.from('agreements').select('id').where('customer_id', '=', customerId);
  const claims = await unbilledClaims(context)
    .selectAll()
    .where('status', '=', 'approved')
    .where('agreement_id', 'in', theirs)
    .execute();
  if (claims.length === 0) return [];
  const home = await loadHome(context);
  const agreementOf = await context.store.getAll(
    'agreements',
    claims.map(({ agreement_id }) => agreement_id),
  );
  return claims.map((claim) => {
    const { currency_id } = agreementOf(claim.agreement_id ?? 0);
    return { currency_id, minor: claimNetIn(claim, home.currency, home.currencyOf(currency_id)) };
  });
}

export async function customerFigures(context: Context, input: { id: string }): Promise<Output<'figures.customer'>> {
  const { store, today } = context;
  const { id } = await find(context, 'contacts', input.id, contactsOfKind('customer'));
  const year = lastTwelveMonths(today);
  const invoices = store.from('invoices').where('customer_id', '=', id);
  const open = await invoices
    .select(['currency_id', 'due_minor as minor', 'due_date'])
    .where('stage', 'in', openStages)
    .execute();
  const settled = await invoices
    .select(['due_date', 'settled_on'])
    .where('stage', '=', InvoiceStatus.paid)
    .where('paid_minor', '>', 0)
    .where(within('settled_on', year))
    .execute();
  const overdue = open.filter(({ due_date }) => due_date < today);
  const delays = [
    ...settled.map(({ due_date, settled_on }) => daysBetween(due_date, settled_on ?? due_date)),
    ...overdue.map(({ due_date }) => daysBetween(due_date, today)),
  ];
  const drafts = invoices.select(['currency_id', 'total_minor as minor']).where('stage', '=', InvoiceStatus.draft);
  const homeTotal = sql<Minor>`sum(home_total_minor)`.as('minor');
  const issued = await invoices
    .select([monthOfColumn('issue_date').as('month'), homeTotal])
    .where('stage', '!=', InvoiceStatus.draft)
    .where(within('issue_date', year))
    .groupBy(sql`1`)
    .execute();
  const credited = await store
    .from('credit_notes')
    .select([monthOfColumn('date').as('month'), homeTotal])
    .where('customer_id', '=', id)
    .where(within('date', year))
    .groupBy(sql`1`)
    .execute();
  return {
    owed: await totalsOf(context, open),
    overdue: await totalsOf(context, overdue),
    drafted: await totalsOf(context, await drafts.execute()),
    unbilled: await totalsOf(context, [
      ...(await unbilledTime(context, id)),
      ...(await unbilledSchedule(context, id)),
      ...(await unbilledExpenses(context, id)),
    ]),
    daysLate: delays.length > 0 ? Math.round(sum(delays) / delays.length) || 0 : null,
    billed: await trendOf(context, [...issued, ...negated(credited)]),
  };
}
