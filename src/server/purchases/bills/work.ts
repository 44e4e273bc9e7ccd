import type { Day, Month } from '../../../domain/calendar.ts';
import { addMonths, monthOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { compact } from '../../../domain/identifiers.ts';
import type { Minor } from '../../../domain/money.ts';
import { convert, exact, fromMicro, sum } from '../../../domain/money.ts';
import type { Hints } from '../../../domain/purchases/bill-check.ts';
import { matchWork } from '../../../domain/purchases/bill-check.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import { exchangeOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { agreementIdOf, type Booking, bookingsOf, daysWorked, purchaseOf } from '../../work/timesheets/bookings.ts';

type Bill = Row<'bills'>;

/** One booking on a supplier's agreement, at the purchase price. */
export interface Bought {
  readonly booking: Booking;
  readonly agreement: Row<'agreements'>;
  readonly isApproved: boolean;
  readonly minor: Minor;
  readonly currency: Row<'currencies'>;
}

export async function boughtIn(
  context: Context,
  months: readonly [Month, Month],
  supplierId?: number,
): Promise<Bought[]> {
  const { store } = context;
  const theirs = whereGiven(store.from('agreements'), { supplier_id: supplierId }).where('supplier_id', 'is not', null);
  const ids = (await theirs.select('id').execute()).map(({ id }) => id);
  if (ids.length === 0) return [];
  const agreementIds = supplierId === undefined ? undefined : ids;
  const bookings = await bookingsOf(context, { agreementIds, after: addMonths(months[0], -1), until: months[1] });
  const bought = await Promise.all(
    bookings.map(async (booking) => ({
      booking,
      agreement: await store.get('agreements', agreementIdOf(booking)),
      isApproved: (await store.get('timesheets', booking.timesheet.id)).status === TimesheetStatus.approved,
      ...(await purchaseOf(context, booking)),
    })),
  );
  return bought.filter(({ agreement, minor }) => agreement.supplier_id !== null && minor !== 0);
}

/** Those that are not refused, and are for work of these months. */
export function billsFor(
  { store }: Context,
  [first, last]: readonly [Month, Month],
  supplierId?: number,
): Promise<Bill[]> {
  return whereGiven(store.from('bills'), { supplier_id: supplierId })
    .selectAll()
    .where('month', '>=', first)
    .where('month', '<=', last)
    .where('status', '!=', 'refused')
    .orderBy('id')
    .execute();
}

/** At today's rates, which matter only where a supplier bills in another currency than was agreed. */
export function totalIn(currency: Row<'currencies'>, amounts: readonly Pick<Bought, 'minor' | 'currency'>[]): Minor {
  return sum(
    amounts.map((one) =>
      one.currency.id === currency.id ? one.minor : convert(one.minor, exchangeOf(one.currency), exchangeOf(currency)),
    ),
  );
}

export async function netIn({ store }: Context, currency: Row<'currencies'>, bills: readonly Bill[]): Promise<Minor> {
  const amounts = bills.map(async (bill) => ({
    minor: bill.net_minor,
    currency: await store.get('currencies', bill.currency_id),
  }));
  return totalIn(currency, await Promise.all(amounts));
}

/** A difference in days, at the mean price of the days that were bought. */
export function inDays(minor: Minor, currency: Row<'currencies'>, bought: readonly Bought[]): number | null {
  const days = bought.filter(({ booking }) => booking.service.unit === 'day');
  const price = totalIn(currency, days);
  if (price === 0) return null;
  return (
    Number(
      exact(fromMicro(sum(days.map(({ booking }) => daysWorked(booking)))))
        .times(minor)
        .div(price)
        .round(2),
    ) + 0
  );
}

/** How many months before its date a bill's work is looked for, when it names no period. */
const MONTHS_BACK = 3;

interface References extends Hints {
  readonly supplierId: number;
  readonly date: Day;
  readonly currency: Row<'currencies'>;
  /** What may be the number of an agreement, or its order number. */
  readonly quoted: readonly string[];
}

/** The months before that one are taken as paid, but for the last that has work. */
async function lastPaidWithNoBill({ store }: Context, supplierId: number): Promise<Month> {
  const bare = store.from('payments').select('date').where('contact_id', '=', supplierId).where('bill_id', 'is', null);
  const last = await bare.orderBy('date', 'desc').limit(1).executeTakeFirst();
  return last ? monthOf(last.date) : '';
}

/** What a new bill is for: by the agreement or the order number that it quotes, by its period, and then by its amount. */
export async function workFor(context: Context, references: References): Promise<Pick<Bill, 'agreement_id' | 'month'>> {
  const { supplierId, date, currency, netMinor } = references;
  const agreements = await context.store.parts('agreements', 'supplier_id', supplierId);
  const quoted = references.quoted.map(compact).filter(Boolean);
  const named = agreements.filter(({ number, order_number }) =>
    [number, order_number].some((one) => quoted.includes(compact(one))),
  );
  const agreementId = references.agreementId ?? (named.length === 1 ? named[0]?.id : undefined);
  if (agreementId === undefined ? agreements.length === 0 : !agreements.some(({ id }) => id === agreementId))
    return { agreement_id: agreementId ?? null, month: agreementId === undefined ? null : (references.month ?? null) };

  const { month } = references;
  const months = [month ?? addMonths(monthOf(date), -MONTHS_BACK), month ?? monthOf(date)] as const;
  const bills = await billsFor(context, months, supplierId);
  const bought = groupBy(
    await boughtIn(context, months, supplierId),
    ({ agreement, booking }) => `${agreement.id} ${booking.timesheet.month}`,
  );
  const work = [...bought.values()].map((own) => ({
    agreementId: own[0].agreement.id,
    month: own[0].booking.timesheet.month,
    minor: totalIn(currency, own),
  }));
  const unbilled = work.filter(
    (done) =>
      !bills.some((bill) => bill.month === done.month && (bill.agreement_id ?? done.agreementId) === done.agreementId),
  );
  const paidIn = await lastPaidWithNoBill(context, supplierId);
  const open = unbilled.filter((done) => done.month >= paidIn || !work.some((later) => later.month > done.month));
  // A second bill for the same days must meet the first, in order to show as one too many.
  const again = work.filter(
    (done) => !unbilled.includes(done) && (month ? open.length === 0 : done.minor === netMinor),
  );
  const match = matchWork(
    { agreementId, month, netMinor },
    open.some(({ minor }) => minor === netMinor) ? open : [...open, ...again],
  );
  return { agreement_id: match.agreementId, month: match.month };
}
