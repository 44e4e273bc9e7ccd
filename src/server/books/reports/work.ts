import { sql } from 'kysely';
import { isWithin, type Month, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, percentMinor, share, sum } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import {
  agreementIdOf,
  type Booking,
  billablesOf,
  bookingsOf,
  daysWorked,
  purchaseOf,
} from '../../work/timesheets/bookings.ts';
import { billedCosts } from './billed-costs.ts';
import type { Home, Rated } from './home.ts';

/** One service's time on one timesheet, or a milestone or period of it, priced in the default currency. */
export interface Work {
  readonly month: Month;
  readonly agreement_id: number;
  /** Null for an expense claim, and for a bill that is for no time. */
  readonly service_id: number | null;
  readonly customer_id: number;
  readonly consultant_id: number | null;
  /** Null for work done in-house, whose cost is owed to nobody. */
  readonly supplier_id: number | null;
  readonly isInPeriod: boolean;
  /** After the period, and there only to take its share of its month's bill. */
  readonly isLater?: boolean;
  readonly daysMicro: number;
  readonly salesMinor: Minor;
  readonly costMinor: Minor;
  /** The cost with the supplier's VAT. */
  readonly owedMinor: Minor;
  /** The same in a foreign purchase currency, while no bill stands for it. */
  readonly foreign?: { readonly currencyId: number; readonly owedMinor: Minor } | undefined;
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
    const { minor: cost, currency } = await purchaseOf(context, part);
    const bought = currency.id === currency_id ? rated : { currency_id: currency.id, exchange_rate: currency.rate };
    const vat = percentMinor(cost, (await taxOrNull(context, part.service.row.supplier_tax_id))?.rate ?? '0');
    work.push({
      ...{ customer_id, supplier_id },
      month: timesheet.month,
      agreement_id: id,
      service_id: part.service.id,
      consultant_id: timesheet.consultantId,
      isInPeriod: part.side === 0,
      isLater: part.side === 1,
      daysMicro: daysWorked(part),
      salesMinor: home.convert((earned[index] ?? 0) + (differences[index] ?? 0), rated),
      costMinor: home.convert(cost, bought),
      owedMinor: home.convert(cost + vat, bought),
      foreign: currency.id === home.id ? undefined : { currencyId: currency.id, owedMinor: cost + vat },
    });
  }
  return work;
}

/** A bill on an agreement that no time stands for, such as a subcontracted fixed price, is a cost by itself. */
async function billAsWork({ store }: Context, home: Home, period: Period, bill: Row<'bills'>): Promise<Work[]> {
  if (bill.agreement_id === null) return [];
  const { id, customer_id } = await store.get('agreements', bill.agreement_id);
  const day = bill.month ? periodOf(bill.month).end : bill.date;
  const isSupplier = (await store.get('contacts', bill.supplier_id)).kind === 'supplier';
  return [
    {
      ...{ customer_id, agreement_id: id, month: monthOf(day), service_id: null, consultant_id: null },
      supplier_id: isSupplier ? bill.supplier_id : null,
      isInPeriod: isWithin(day, period),
      isLater: day > period.end,
      ...{ daysMicro: 0, salesMinor: 0 },
      costMinor: home.convert(bill.net_minor, bill),
      owedMinor: home.convert(bill.total_minor, bill),
    },
  ];
}

/** Those that are not refused, and are for an agreement or for a month's work. */
export function missionBills({ store }: Context): Query<'bills'> {
  return store
    .from('bills')
    .where('status', '!=', 'refused')
    .where((eb) => eb('month', 'is not', null).or('agreement_id', 'is not', null));
}

/** All the time up to the end of the period. Billed time follows its invoice, and keeps its exchange rate. */
export async function workUpTo(context: Context, home: Home, period: Period): Promise<Work[]> {
  const [first, last] = [monthOf(period.start), monthOf(period.end)];
  const bookings = await bookingsOf(context, { until: last, inDetail: [first, last] });
  const invoiced = await invoicedTime(context);
  const grouped = groupBy(bookings, (booking) => `${booking.timesheet.id} ${agreementIdOf(booking)}`);
  const time = (
    await Promise.all([...grouped.values()].map((own) => workOf(context, home, period, own, invoiced)))
  ).flat();
  const { shares, others } = await billedCosts(
    context,
    home,
    time,
    await missionBills(context).selectAll().orderBy('id').execute(),
  );
  const bought = await Promise.all(others.map((bill) => billAsWork(context, home, period, bill)));
  return [
    ...time.map((work) => (shares.has(work) ? Object.assign(work, shares.get(work), { foreign: undefined }) : work)),
    ...bought.flat(),
  ].filter(({ isLater }) => !isLater);
}
