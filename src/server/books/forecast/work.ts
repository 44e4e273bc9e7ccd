import { type SqlBool, sql } from 'kysely';
import { timingOf } from '../../../domain/books/sale-steps.ts';
import { latest, monthOf } from '../../../domain/calendar.ts';
import type { DueCalendar } from '../../../domain/forecast/due-calendar.ts';
import { dueCalendar } from '../../../domain/forecast/due-calendar.ts';
import { deductDeposit, type Flow, type Taxed, taxedTotal, withVat } from '../../../domain/forecast/flows.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Billable, scheduledBillables, timeBillables } from '../../../domain/sales/billables.ts';
import { termsInForce } from '../../../domain/sales/due-terms.ts';
import { isOnDebits } from '../../reference/settings/vat-basis.ts';
import { isFixed } from '../../sales/deposits/deduct.ts';
import type { Row } from '../../tables.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import { depositsOf, leftOf } from '../../work/agreements/deposits.ts';
import { billablesOfClaims, unbilledClaims } from '../../work/billings/claims.ts';
import type { Frame } from './frame.ts';
import { taxRates } from './frame.ts';
import type { Ahead, Time } from './worked.ts';

type Earned = Pick<Billable, 'kind' | 'due' | 'netMinor'> & {
  readonly service: Row<'services'>;
  /** Nobody has booked it yet. */
  readonly isSupposed?: boolean;
};

async function otherToBill({ context, end }: Frame): Promise<Earned[]> {
  const { store } = context;
  const claims = await unbilledClaims(context).selectAll().execute();
  const rebilled = [...groupBy(claims, ({ agreement_id }) => agreement_id ?? 0)].map(async ([id, own]) =>
    billablesOfClaims(context, await store.get('agreements', id), own),
  );
  const billables = [
    ...(await Promise.all(rebilled)).flat(),
    ...(await scheduledDeals(context)).flatMap((deal) => scheduledBillables(deal, end)),
  ];
  return Promise.all(billables.map(async (one) => ({ ...one, service: await store.get('services', one.serviceId) })));
}

/** By agreement, what its deposits have left for invoices that do not exist yet. */
async function depositsLeft({ context, home }: Frame, hasWork: (id: number) => boolean): Promise<Map<number, Taxed>> {
  const taken = await context.store
    .from('agreements')
    .select(['id', 'currency_id'])
    .where(sql<SqlBool>`exists (select 1 from invoices where agreement_id = agreements.id and kind = 'deposit')`)
    .execute();
  const left = new Map<number, Taxed>();
  for (const { id, currency_id } of taken.filter((one) => hasWork(one.id))) {
    const parts = (await depositsOf(context, id)).flatMap((deposit) => leftOf(deposit, () => true));
    left.set(id, taxedTotal(parts.map(({ minor, rate }) => withVat(home.worth(minor, currency_id), rate))));
  }
  return left;
}

/** One agreement's billables, with what its deposits have left taken off those that were ordered. */
function lessDeposit(earned: readonly Earned[], deposit: Taxed | undefined, flowOf: (one: Earned) => Flow): Flow[] {
  if (!deposit || deposit.minor <= 0) return earned.map(flowOf);
  const metered = earned.filter((one) => !isFixed(one) && one.kind !== 'claim');
  return [
    ...deductDeposit(earned.filter(isFixed).map(flowOf), metered.map(flowOf), deposit),
    ...earned.filter(({ kind }) => kind === 'claim').map(flowOf),
  ];
}

function earnedBy({ service, month, timesheetId, booked }: Time, decimals: number): Earned[] {
  return timeBillables(service, { id: timesheetId ?? 0, month }, booked, decimals).map(({ kind, due, netMinor }) => ({
    kind,
    due,
    netMinor,
    service: service.row,
    isSupposed: timesheetId === null,
  }));
}

/** Each billable is taken as invoiced when it is earned, or today. What waits for a person's word is at its agreement's end. */
export async function workFlows(frame: Frame, timeOn: Ahead, delayOf: (customerId: number) => number): Promise<Flow[]> {
  const { context, home } = frame;
  const { store, today, company } = context;
  const othersOn = groupBy(await otherToBill(frame), ({ service }) => service.agreement_id);
  const hasWork = (id: number): boolean => othersOn.has(id) || timeOn(id).length > 0;
  const agreements = await store
    .from('agreements')
    .innerJoin('contacts', 'contacts.id', 'agreements.customer_id')
    .innerJoin('currencies', 'currencies.id', 'agreements.currency_id')
    .select(['agreements.id', 'customer_id', 'agreements.currency_id', 'decimals', 'end_date'])
    .select(['agreements.terms', 'contacts.terms as usual'])
    .execute();
  const deposits = await depositsLeft(frame, hasWork);
  const rates = await taxRates(context);
  const nature = { isDeposit: false, isGoods: company.supply === 'goods', isOnDebits: isOnDebits(company) };
  const isOnReceipt = timingOf('S', nature) === 'receipt';
  const calendars = new Map<string, DueCalendar>();
  return agreements.flatMap((agreement) => {
    const { id, customer_id: contactId, currency_id, decimals, end_date } = agreement;
    const { terms, usual } = agreement;
    const calendar =
      calendars.get(`${terms} ${usual}`) ??
      dueCalendar(termsInForce(terms, usual, company.due_days), { start: today, end: frame.end });
    calendars.set(`${terms} ${usual}`, calendar);
    const delay = delayOf(contactId);
    const flowOf = ({ kind, due, netMinor, service, isSupposed }: Earned): Flow => {
      const earnedOn = due ?? end_date;
      const { minor, vatMinor } = withVat(home.worth(netMinor, currency_id), rates.get(service.customer_tax_id) ?? '0');
      return {
        kind: isSupposed || (earnedOn > today && kind !== 'time') ? 'work' : 'unbilled',
        id,
        contactId,
        minor,
        vatMinor,
        month: monthOf(earnedOn),
        date: frame.expectedIn(calendar.dueIn(earnedOn) + delay),
        vatDate: isOnReceipt ? undefined : latest(earnedOn, today),
      };
    };
    // Most of the time to come is paid after the last week, and need not be priced.
    const time = timeOn(id, isOnReceipt ? calendar.lastMonthPaid(delay) : undefined);
    const earned = [...time.flatMap((one) => earnedBy(one, decimals)), ...(othersOn.get(id) ?? [])];
    return lessDeposit(earned, deposits.get(id), flowOf);
  });
}
