import { sql } from 'kysely';
import { type Month, monthOf, type Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, percentOf, roundMinor, share, sum } from '../../../domain/money.ts';
import { costOf } from '../../../domain/sales/billables.ts';
import type { Context } from '../../core/context.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import { agreementIdOf, type Booking, billablesOf, bookingsOf, daysWorked } from '../../work/timesheets/bookings.ts';
import type { Home, Rated } from './home.ts';

/** One service's time on one timesheet, or a milestone or period of it, priced in the default currency. */
export interface Work {
  readonly month: Month;
  readonly agreement_id: number;
  /** Null for an expense claim. */
  readonly service_id: number | null;
  readonly customer_id: number;
  readonly consultant_id: number | null;
  /** Null for work done in-house, whose cost is owed to nobody. */
  readonly supplier_id: number | null;
  readonly isInPeriod: boolean;
  readonly daysMicro: number;
  readonly salesMinor: Minor;
  readonly costMinor: Minor;
  /** The cost with the supplier's VAT. */
  readonly owedMinor: Minor;
}

type Invoiced = Rated & { readonly billedMinor: Minor };

/** By agreement and timesheet, the latter being null where the agreement was billed whole. */
async function invoicedTime({ store }: Context): Promise<Map<string, Invoiced>> {
  const rows = await store
    .from('billings')
    .innerJoin('invoices', 'invoices.id', 'billings.invoice_id')
    .select(['billings.agreement_id', 'timesheet_id', 'currency_id', 'exchange_rate'])
    .select(sql<Minor>`cast(sum(billed_minor) as bigint)`.as('billedMinor'))
    .where('billings.kind', 'in', ['time', 'whole'])
    .groupBy(sql`1, 2, 3, 4`)
    .execute();
  return new Map(rows.map((row) => [`${row.agreement_id} ${row.timesheet_id}`, row]));
}

/** A booking, cut into what lies before a period, in it and after it. */
function cut(booking: Booking, { start, end }: Period): (Booking & { readonly side: -1 | 0 | 1 })[] {
  const sides = groupBy(booking.booked, ({ day }): -1 | 0 | 1 => (day < start ? -1 : day > end ? 1 : 0));
  return [...sides].map(([side, booked]) => ({ ...booking, booked, side }));
}

/** The bookings are one timesheet's, under one agreement. */
async function workOf(
  context: Context,
  home: Home,
  period: Period,
  bookings: readonly [Booking, ...Booking[]],
  invoiced: ReadonlyMap<string, Invoiced>,
): Promise<Work[]> {
  const { store } = context;
  const [{ timesheet }] = bookings;
  const { id, customer_id, supplier_id, currency_id } = await store.get('agreements', agreementIdOf(bookings[0]));
  const { decimals, rate } = await store.get('currencies', currency_id);
  const own = invoiced.get(`${id} ${timesheet.id}`);
  const invoice = own ?? invoiced.get(`${id} null`);
  const rated = invoice?.currency_id === currency_id ? invoice : { currency_id, exchange_rate: rate };
  const parts = bookings.flatMap((booking) => cut(booking, period));
  const earned = parts.map((part) => sum(billablesOf(part, decimals).map(({ netMinor }) => netMinor)));
  const differences = share(rated === own ? own.billedMinor - sum(earned) : 0, earned.map(Math.abs));
  const work: Work[] = [];
  for (const [index, part] of parts.entries()) {
    if (part.side === 1) continue;
    const cost = costOf(part.service, part.booked, decimals);
    const vat = roundMinor(percentOf(cost, (await taxOrNull(context, part.service.row.supplier_tax_id))?.rate ?? '0'));
    work.push({
      ...{ customer_id, supplier_id },
      month: timesheet.month,
      agreement_id: id,
      service_id: part.service.id,
      consultant_id: timesheet.consultantId,
      isInPeriod: part.side === 0,
      daysMicro: daysWorked(part),
      salesMinor: home.convert((earned[index] ?? 0) + (differences[index] ?? 0), rated),
      costMinor: home.convert(cost, rated),
      owedMinor: home.convert(cost + vat, rated),
    });
  }
  return work;
}

/** All the time up to the end of the period. Billed time follows its invoice, and keeps its exchange rate. */
export async function workUpTo(context: Context, home: Home, period: Period): Promise<Work[]> {
  const [first, last] = [monthOf(period.start), monthOf(period.end)];
  const bookings = await bookingsOf(context, { until: last, inDetail: [first, last] });
  const invoiced = await invoicedTime(context);
  const grouped = groupBy(bookings, (booking) => `${booking.timesheet.id} ${agreementIdOf(booking)}`);
  return (await Promise.all([...grouped.values()].map((own) => workOf(context, home, period, own, invoiced)))).flat();
}
