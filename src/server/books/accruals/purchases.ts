import { sql } from 'kysely';
import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { prorate, sumOf } from '../../../domain/money.ts';
import { carriedPart } from '../../../domain/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { forDays } from '../../purchases/bills/check.ts';
import { agreementIdOf, type Booking, purchaseOf } from '../../work/timesheets/bookings.ts';
import type { Home } from '../reports/home.ts';
import { type Accrual, ofService } from './accrual.ts';

/** Suppliers' days with no bill in the books by then, less what was paid for them with none. */
export async function unreceived(
  context: Context,
  home: Home,
  day: Day,
  bookings: readonly Booking[],
): Promise<Accrual[]> {
  const { store } = context;
  const bills = await store
    .from('bills')
    .select(['supplier_id', 'agreement_id', 'month'])
    .where('booked_on', '<=', day)
    .where('kind', '=', 'bill')
    .execute();
  const billed = new Set(
    bills.map(({ supplier_id, agreement_id, month }) => `${supplier_id} ${agreement_id} ${month}`),
  );
  const owed: Accrual[] = [];
  for (const booking of bookings) {
    const { id, supplier_id } = await store.get('agreements', agreementIdOf(booking));
    if (
      supplier_id === null ||
      [id, null].some((scope) => billed.has(`${supplier_id} ${scope} ${booking.timesheet.month}`))
    )
      continue;
    owed.push(
      await ofService(context, home, 'unreceived', booking.service.id, (await purchaseOf(context, booking)).minor),
    );
  }
  const bare = store
    .from('payments')
    .select(['agreement_id', sql<Minor>`sum(home_minor)`.as('minor')])
    .where('kind', '=', 'supplier')
    .where('bill_id', 'is', null);
  const paid = new Map(
    (await bare.where('date', '<=', day).groupBy('agreement_id').execute()).map(({ agreement_id, minor }) => [
      agreement_id,
      minor,
    ]),
  );
  return [...groupBy(owed, ({ reference }) => Number(reference.value))].flatMap(([id, own]) => {
    const grossMinor = sumOf(own, 'netMinor') + sumOf(own, 'vatMinor');
    const leftMinor = grossMinor - (paid.get(id) ?? 0);
    if (leftMinor <= 0 || grossMinor <= 0) return [];
    const vatMinor = prorate(sumOf(own, 'vatMinor'), leftMinor, grossMinor);
    return { ...own[0], vatMinor, netMinor: leftMinor - vatMinor };
  });
}

/** Bills that are dated by then and booked later, if at all. Those for days are counted with the days. */
export async function bookedLater(context: Context, home: Home, day: Day): Promise<Accrual[]> {
  const bills = await context.store
    .from('bills')
    .selectAll()
    .where('date', '<=', day)
    .where((eb) => eb('status', '=', 'received').or('booked_on', '>', day))
    .orderBy('id')
    .execute();
  const counted = await forDays(context, bills);
  return bills
    .filter((bill) => !counted.includes(bill))
    .map((bill) => ({
      ...{ kind: 'unreceived', contactId: bill.supplier_id, categoryId: bill.category_id },
      reference: { value: bill.id, label: bill.number, noun: 'bill' },
      netMinor: home.convert(carriedPart(bill, bill.net_minor), bill),
      vatMinor: home.convert(carriedPart(bill, bill.vat_minor), bill),
    }));
}
