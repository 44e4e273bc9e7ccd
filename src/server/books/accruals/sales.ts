import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Day } from '../../../domain/calendar.ts';
import { addMonths, monthOf } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import { dueBillables } from '../../../domain/sales/billables.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import { billablesOfClaims, unbilledClaims } from '../../work/billings/claims.ts';
import { agreementIdOf, type Booking, billablesOf } from '../../work/timesheets/bookings.ts';
import type { Home, Rated } from '../reports/home.ts';
import { type Accrual, earnedBy, ofService } from './accrual.ts';

/** Earned by that day, and on no invoice that was issued by then. */
export async function unbilled(
  context: Context,
  home: Home,
  day: Day,
  bookings: readonly Booking[],
): Promise<Accrual[]> {
  const { store } = context;
  const billings = store.from('billings').innerJoin('invoices', 'invoices.id', 'billings.invoice_id');
  const isIssued = sql<SqlBool>`(stage <> ${InvoiceStatus.draft} and issue_date <= ${day})`;
  const issued = await billings
    .select(['billings.agreement_id', 'timesheet_id'])
    .distinct()
    .where('billings.kind', 'in', ['time', 'whole'])
    .where(isIssued)
    .execute();
  const invoiced = new Set(issued.map(({ agreement_id, timesheet_id }) => `${agreement_id} ${timesheet_id}`));
  const earned: [serviceId: number, minor: Minor, from?: Rated][] = [];
  for (const booking of bookings.filter(
    (one) => ![one.timesheet.id, null].some((id) => invoiced.has(`${agreementIdOf(one)} ${id}`)),
  )) {
    const { decimals } = await store.get(
      'currencies',
      (await store.get('agreements', agreementIdOf(booking))).currency_id,
    );
    earned.push([booking.service.id, sumOf(billablesOf(booking, decimals), 'netMinor')]);
  }
  const later = billings
    .selectAll('billings')
    .select(['currency_id', 'exchange_rate'])
    .where('billings.kind', 'not in', ['time', 'whole'])
    .where(sql<SqlBool>`not ${isIssued}`);
  for (const {
    service_id,
    kind,
    billed_minor,
    start_date: start,
    end_date: end,
    due_date,
    ...rated
  } of await later.execute())
    if (service_id)
      earned.push([
        service_id,
        earnedBy(day, billed_minor, kind !== 'milestone' && start && end ? { start, end } : null, due_date),
        rated,
      ]);
  const toBill = (await scheduledDeals(context)).flatMap((deal) => dueBillables(deal, addMonths(monthOf(day), 12)));
  for (const claim of await unbilledClaims(context).selectAll().where('booked_on', '<=', day).execute())
    toBill.push(...(await billablesOfClaims(context, await store.get('agreements', claim.agreement_id ?? 0), [claim])));
  for (const { serviceId, kind, netMinor, covers, due } of toBill)
    earned.push([serviceId, earnedBy(day, netMinor, kind === 'period' || kind === 'claim' ? covers : null, due)]);
  return Promise.all(
    earned
      .filter(([, minor]) => minor !== 0)
      .map(([id, minor, from]) => ofService(context, home, 'unbilled', id, minor, from)),
  );
}

/** The days after that one which an issued invoice pays for: those of its periods or, if it was typed, of its service period. */
export async function ahead({ store }: Context, home: Home, day: Day): Promise<Accrual[]> {
  const issued = store
    .from('invoices')
    .where('stage', '!=', InvoiceStatus.draft)
    .where('issue_date', '<=', day)
    .where('invoices.kind', '=', 'invoice');
  const named = issued
    .select(['invoices.id', 'number', 'customer_id', 'category_id', 'currency_id', 'exchange_rate'])
    .orderBy('invoices.id');
  const periods = named
    .innerJoin('billings', 'billings.invoice_id', 'invoices.id')
    .select(['start_date as start', 'end_date as end', 'billed_minor as minor'])
    .where('billings.kind', '=', 'period')
    .where('end_date', '>', day);
  const net = sql<Minor>`cast(deducted_minor + (select coalesce(sum(base_minor), 0) from invoice_vat where invoice_id = invoices.id) - (
    select coalesce(sum(base_minor), 0) from credit_note_vat join credit_notes on credit_notes.id = credit_note_id
    where credit_notes.invoice_id = invoices.id and credit_notes.date <= ${day}) as bigint)`;
  const typed = named
    .select(['service_start as start', 'service_end as end', net.as('minor')])
    .where('service_end', '>', day)
    .where(
      sql<SqlBool>`not exists (select 1 from billings where invoice_id = invoices.id and billings.kind <> 'whole')`,
    );
  return [...(await periods.execute()), ...(await typed.execute())].map(({ start, end, minor, ...invoice }) => ({
    kind: 'ahead',
    contactId: invoice.customer_id,
    reference: { value: invoice.id, label: invoice.number, noun: 'invoice' },
    categoryId: invoice.category_id,
    netMinor: home.convert(minor - earnedBy(day, minor, start && end ? { start, end } : null, end), invoice),
    vatMinor: 0,
  }));
}

/** Typed invoices that came after the day, for a service period that began by then. */
export async function invoicedLater(
  { store }: Context,
  home: Home,
  day: Day,
  known: readonly Accrual[],
): Promise<Accrual[]> {
  const invoices = await store
    .from('invoices')
    .selectAll()
    .where('issue_date', '>', day)
    .where('stage', '!=', InvoiceStatus.draft)
    .where('kind', '=', 'invoice')
    .where('service_start', '<=', day)
    .where(sql<SqlBool>`not exists (select 1 from billings where invoice_id = invoices.id)`)
    .orderBy('id')
    .execute();
  // It may well be for the days that are counted already.
  const others = invoices.filter(
    ({ agreement_id }) => !known.some(({ reference }) => reference.value === agreement_id),
  );
  return Promise.all(
    others.map(async (invoice): Promise<Accrual> => {
      const { id, number, service_start: start, service_end: end } = invoice;
      const rates = await store.parts('invoice_vat', 'invoice_id', id);
      const earned = (minor: Minor): Minor =>
        home.convert(earnedBy(day, minor, start && end ? { start, end } : null, start), invoice);
      return {
        ...{ kind: 'unbilled', contactId: invoice.customer_id, categoryId: invoice.category_id },
        reference: { value: id, label: number, noun: 'invoice' },
        netMinor: earned(sumOf(rates, 'base_minor') + invoice.deducted_minor),
        vatMinor: earned(sumOf(rates, 'vat_minor')),
      };
    }),
  );
}
