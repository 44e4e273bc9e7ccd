import { type Month, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sum, sumOf } from '../../../domain/money.ts';
import { type Billable, dueBillables, lotOf } from '../../../domain/sales/billables.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { scheduledDeals, toBilled } from '../../work/agreements/deal.ts';
import { assignmentsOf } from '../../work/timesheets/assignments.ts';
import { type Booking, billablesOf, sells } from '../../work/timesheets/bookings.ts';
import { holdOn } from '../../work/timesheets/status.ts';
import { claimItems } from './claim-items.ts';
import type { Item } from './item.ts';

type Billing = Row<'billings'>;
type Scheduled = Pick<Billable, 'kind' | 'timesheetId' | 'milestoneId' | 'due'> & { readonly serviceId: number | null };

function billedMinor(billings: readonly Billing[]): Minor {
  return sum(billings.map(({ billed_minor }) => billed_minor));
}

/** The month's own, and those of whole agreements that cover its time or fall due in it. */
function billingsIn({ store }: Context, month: Month): Promise<Billing[]> {
  const { start, end } = periodOf(month);
  return store
    .from('billings')
    .selectAll()
    .where((eb) =>
      eb('month', '=', month).or(
        eb('month', 'is', null).and(eb('kind', '=', 'whole').or(eb.between('due_date', start, end))),
      ),
    )
    .orderBy('id')
    .execute();
}

async function timeItems(context: Context, month: Month, all: readonly Billing[]): Promise<Item[]> {
  const { store } = context;
  const assignments = await assignmentsOf(context, month);
  const billingsFor = groupBy(all, (one) => `${one.agreement_id} ${one.timesheet_id}`);
  const [agreementOf, timesheetOf, invoiceOf] = await Promise.all([
    store.getAll(
      'agreements',
      assignments.map((one) => one.agreementId),
    ),
    store.getAll(
      'timesheets',
      assignments.map((one) => one.timesheetId),
    ),
    store.getAll(
      'invoices',
      all.map((one) => one.invoice_id),
    ),
  ]);
  const [currencyOf, customerOf] = await Promise.all([
    store.getAll(
      'currencies',
      assignments.map(({ agreementId }) => agreementOf(agreementId).currency_id),
    ),
    store.getAll(
      'contacts',
      assignments.map(({ timesheetId }) => timesheetId && timesheetOf(timesheetId).customer_id),
    ),
  ]);

  function stateOf(timesheet: Item['timesheet'], bookings: readonly Booking[]): Item['state'] {
    if (!timesheet) return 'missing';
    const hold = holdOn(timesheet, customerOf(timesheet.customer_id));
    return hold === 'waiting' || bookings.some(sells) ? (hold ?? 'ready') : 'cost';
  }

  return assignments.map(({ agreementId, consultantId, timesheetId, bookings }) => {
    const agreement = agreementOf(agreementId);
    const { decimals } = currencyOf(agreement.currency_id);
    const timesheet = timesheetId === null ? undefined : timesheetOf(timesheetId);
    const billings = billingsFor.get(`${agreementId} null`) ?? billingsFor.get(`${agreementId} ${timesheetId}`);
    const invoice = billings && invoiceOf(billings[0].invoice_id);
    const isBilledWhole = billings?.[0].kind === 'whole';
    const billables = bookings.flatMap((booking) => billablesOf(booking, decimals));
    const isAsInvoiced = billings && !isBilledWhole && invoice?.currency_id === agreement.currency_id;
    return {
      agreement,
      consultantId,
      timesheet,
      bookings,
      billables,
      invoice,
      isBilledWhole,
      kind: 'time',
      name: '',
      lot: '',
      due: null,
      state: invoice ? 'billed' : stateOf(timesheet, bookings),
      amountMinor: isAsInvoiced ? billedMinor(billings) : sumOf(billables, 'netMinor'),
    };
  });
}

async function scheduledItem(
  { store }: Context,
  agreementId: number,
  parts: readonly [Scheduled, ...Scheduled[]],
  amountMinor: Minor,
  { billing, billables = [] }: { billing?: Billing; billables?: readonly Billable[] },
): Promise<Item> {
  const [{ kind, milestoneId, due }] = parts;
  const serviceIds = [...new Set(parts.flatMap(({ serviceId }) => serviceId ?? []))];
  const named = milestoneId
    ? [await store.get('milestones', milestoneId)]
    : await Promise.all(serviceIds.map((id) => store.get('services', id)));
  return {
    ...{ due, amountMinor, billables, consultantId: null, timesheet: undefined, bookings: [] },
    agreement: await store.get('agreements', agreementId),
    kind: kind === 'period' ? 'recurring' : 'fixed',
    state: billing ? 'billed' : 'ready',
    name: named.map(({ name }) => name).join(', '),
    lot: lotOf(parts[0]),
    invoice: billing && (await store.get('invoices', billing.invoice_id)),
    isBilledWhole: billing?.month === null,
  };
}

/** All that a month holds or still waits for: time by timesheet, then milestones and periods by their day, then claims. */
export async function itemsOf(context: Context, month: Month): Promise<Item[]> {
  const billings = await billingsIn(context, month);
  const isTime = ({ kind }: Billing): boolean => kind === 'time' || kind === 'whole';
  const time = await timeItems(context, month, billings.filter(isTime));

  const held = billings.filter((one) => !isTime(one) && one.kind !== 'claim').map(toBilled);
  const billed = await Promise.all(
    [...groupBy(held, (one) => `${one.row.invoice_id} ${lotOf(one)}`).values()].map((parts) =>
      scheduledItem(context, parts[0].row.agreement_id, parts, billedMinor(parts.map(({ row }) => row)), {
        billing: parts[0].row,
      }),
    ),
  );
  const ready = await Promise.all(
    (await scheduledDeals(context)).flatMap((deal) =>
      [...groupBy(dueBillables(deal, month), lotOf).values()].map((parts) =>
        scheduledItem(context, deal.agreement.id, parts, sum(parts.map(({ netMinor }) => netMinor)), {
          billables: parts,
        }),
      ),
    ),
  );
  const scheduled = [...billed, ...ready].sort(
    (a, b) => a.agreement.id - b.agreement.id || ((a.due ?? '') < (b.due ?? '') ? -1 : 1),
  );
  return [...time, ...scheduled, ...(await claimItems(context, month, billings, time))];
}
