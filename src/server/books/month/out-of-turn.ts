import { addMonths, latest, type Month, monthOf } from '../../../domain/calendar.ts';
import { someOf } from '../../../domain/findings/finding.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { monthText } from '../../../i18n/books/month.ts';
import { claimRuleText } from '../../../i18n/purchases/claims.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import type { Context } from '../../core/context.ts';
import { agreementIdOf, bookingsOf, sells } from '../../work/timesheets/bookings.ts';
import type { Item } from './item.ts';
import { noteDrafts } from './late.ts';

const MONTHS_LOOKED_BACK = 12;

/** Tells what a run leaves out of its month, and what it bills from another day. */
export async function noteWhatIsOutOfTurn(context: Context, items: readonly Item[], month: Month): Promise<void> {
  const { notify, today } = context;
  const waiting = items.filter(({ state, bookings }) => state === 'waiting' && bookings.some(sells));
  const count = new Set(waiting.map(({ timesheet }) => timesheet?.id)).size;
  if (count > 0) notify('not-approved', monthText.notApproved({ count }));
  await noteDrafts(
    context,
    waiting.flatMap(({ timesheet }) => timesheet ?? []),
  );
  const unsigned = [
    ...new Set(items.flatMap(({ state, timesheet }) => (state === 'unsigned' && timesheet?.number) || [])),
  ];
  if (unsigned.length > 0)
    notify('not-signed', roundTripText.leftOutUnsigned({ count: unsigned.length, names: someOf(unsigned) }));
  const submitted = items
    .flatMap(({ claims = [] }) => claims)
    .filter(({ status, rebill }) => rebill && status === 'submitted');
  if (submitted.length > 0) notify('claims-not-approved', claimRuleText.leftOut({ count: submitted.length }));
  const ready = items.flatMap(({ state, due, name, agreement }) =>
    state === 'ready' && due ? { day: due, name, number: agreement.number } : [],
  );
  for (const [number, late] of groupBy(
    ready.filter(({ day }) => monthOf(day) < month),
    ({ number }) => number,
  ))
    notify('caught-up', billingText.caughtUp({ number, count: late.length }));
  for (const item of ready)
    if (item.day > today && monthOf(item.day) === monthOf(today)) notify('early', billingText.early(item));
}

/** Names the earlier months, still open, that hold approved time with no invoice or, for a run that issues, a draft. */
export async function noteMonthsLeftBehind(context: Context, month: Month, isIssuing: boolean): Promise<void> {
  const { store, company, notify } = context;
  const floor = addMonths(month, -MONTHS_LOOKED_BACK - 1);
  const after = latest(floor, company.locked_month ?? floor);
  const until = addMonths(month, -1);
  const billings = await store
    .from('billings')
    .innerJoin('invoices', 'invoices.id', 'billings.invoice_id')
    .select(['billings.agreement_id', 'timesheet_id', 'month', 'stage'])
    .where((eb) => eb('billings.kind', '=', 'whole').or(eb('month', '>', after).and('month', '<=', until)))
    .execute();
  const billed = new Set(
    billings.flatMap((one) => (one.timesheet_id || !one.month ? `${one.agreement_id} ${one.timesheet_id}` : [])),
  );
  const approved = await bookingsOf(context, { after, until, isInvoiced: false, status: TimesheetStatus.approved });
  const unbilled = approved.filter(
    (one) => sells(one) && ![null, one.timesheet.id].some((id) => billed.has(`${agreementIdOf(one)} ${id}`)),
  );
  const months = new Set([
    ...unbilled.map(({ timesheet }) => timesheet.month),
    ...billings.flatMap(({ month, stage }) => (isIssuing && month && stage === InvoiceStatus.draft ? month : [])),
  ]);
  if (months.size > 0) notify('earlier-months', billingText.earlierMonths({ months: [...months].sort().join(', ') }));
}
