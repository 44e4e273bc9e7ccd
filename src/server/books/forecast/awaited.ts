import { addMonths, dayIn, latest, monthOf, periodOf } from '../../../domain/calendar.ts';
import { type Flow, isMostOf, setOff, taxedTotal, withVat } from '../../../domain/forecast/flows.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { costOf } from '../../../domain/sales/billables.ts';
import { inBatches } from '../../core/batches.ts';
import { dueDateFor } from '../../purchases/bills/suppliers.ts';
import { splitOf } from '../../purchases/costs.ts';
import { purchaseCurrencyOf } from '../../work/agreements/deal.ts';
import { type Booking, bookingsOf } from '../../work/timesheets/bookings.ts';
import type { Frame } from './frame.ts';
import { taxRates } from './frame.ts';
import { type Ahead, timeOf } from './worked.ts';

/** Older days that nothing was ever booked for were settled some other way. */
const MONTHS_BACK = 6;

/**
 * What suppliers have yet to bill for their people's time, booked or to come, at the end of each month and on their terms.
 * A month that is mostly billed is left to its bills, and a payment with no bill pays the oldest.
 */
export async function awaitedFlows({ context, home }: Frame, ahead: Ahead): Promise<Flow[]> {
  const { store, today } = context;
  const oldest = addMonths(monthOf(today), -MONTHS_BACK);
  const running = store
    .from('agreements')
    .where('supplier_id', 'is not', null)
    .where('end_date', '>=', dayIn(oldest, 1));
  const agreements = await running.selectAll().execute();
  if (agreements.length === 0) return [];
  const bookings: Booking[] = [];
  for (const some of inBatches(agreements))
    bookings.push(...(await bookingsOf(context, { agreementIds: some.map(({ id }) => id) })));
  const timeOn = groupBy(bookings.map(timeOf), ({ service }) => service.row.agreement_id);
  const bills = await store
    .from('bills')
    .select(['supplier_id', 'agreement_id', 'month', 'currency_id', 'total_minor', 'vat_minor'])
    .where('month', 'is not', null)
    .where('kind', '=', 'bill')
    .where('status', '!=', 'refused')
    .where('supplier_id', 'in', running.select('supplier_id'))
    .execute();
  const billsFor = groupBy(bills, ({ supplier_id, agreement_id, month }) => `${supplier_id} ${agreement_id} ${month}`);
  const payments = await store
    .from('payments')
    .select(['agreement_id', 'currency_id', 'amount_minor', 'vat_minor', 'home_minor'])
    .where('kind', '=', 'supplier')
    .where('bill_id', 'is', null)
    .where('agreement_id', 'in', running.select('id'))
    .execute();
  const paidOn = groupBy(payments, ({ agreement_id }) => agreement_id);
  const rates = await taxRates(context);
  const flows = agreements.map(async (agreement) => {
    const { id, supplier_id } = agreement;
    const supplier = await store.get('contacts', supplier_id ?? 0);
    const currency = home.currencyOf(purchaseCurrencyOf(agreement));
    const months = [...groupBy([...(timeOn.get(id) ?? []), ...ahead(id)], ({ month }) => month)]
      .filter(([month]) => !billsFor.has(`${supplier_id} null ${month}`))
      .flatMap(([month, own]) => {
        const costs = own.map(({ service, booked }) =>
          withVat(
            -home.worth(costOf(service, booked, currency.decimals), currency.id),
            rates.get(service.row.supplier_tax_id) ?? '0',
          ),
        );
        const billed = (billsFor.get(`${supplier_id} ${id} ${month}`) ?? []).map((bill) => ({
          minor: home.worth(bill.total_minor, bill.currency_id),
          vatMinor: home.worth(bill.vat_minor, bill.currency_id),
        }));
        if (isMostOf(sumOf(billed, 'minor'), sumOf(costs, 'minor'))) return [];
        const { end } = periodOf(month);
        return {
          ...{ ...taxedTotal([...costs, ...billed]), kind: 'awaited' as const, id, month, contactId: supplier.id },
          date: dueDateFor(supplier, end),
          vatDate: supplier.vat_on_debits ? latest(end, today) : undefined,
        };
      });
    const paid = (paidOn.get(id) ?? []).map((one) => {
      // At today's rate, like the time that it pays.
      const home_minor = one.currency_id === currency.id ? home.worth(one.amount_minor, currency.id) : one.home_minor;
      return { minor: -home_minor, vatMinor: -splitOf({ ...one, home_minor }).vat_minor };
    });
    return setOff(months, taxedTotal(paid))
      .filter(({ month }) => month >= oldest)
      .map((flow) => ({ ...flow, date: latest(flow.date, today) }));
  });
  return (await Promise.all(flows)).flat();
}
