import { someOf } from '../../../domain/findings/finding.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import { translator } from '../../../i18n/text.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';
import { agreementIdOf, type Booking, bookingsOf, sells } from './bookings.ts';
import { giveBack } from './status.ts';

export async function billedAgreementIds({ store }: Context, timesheetId: number): Promise<Set<number>> {
  return new Set((await store.parts('billings', 'timesheet_id', timesheetId)).map(({ agreement_id }) => agreement_id));
}

/** Whether some of its time is billed, and none that sells is left. */
export function isAllBilled(bookings: readonly Booking[], billedAgreements: ReadonlySet<number>): boolean {
  return (
    billedAgreements.size > 0 && bookings.filter(sells).every((booking) => billedAgreements.has(agreementIdOf(booking)))
  );
}

/** Keeps a timesheet's `invoiced` flag true to its entries and billings. */
export async function refreshInvoiced(context: Context, timesheet: Row<'timesheets'>): Promise<Row<'timesheets'>> {
  const billed = await billedAgreementIds(context, timesheet.id);
  const bookings = billed.size > 0 ? await bookingsOf(context, { timesheetId: timesheet.id }) : [];
  const invoiced = bit(isAllBilled(bookings, billed));
  return invoiced === timesheet.invoiced ? timesheet : context.store.derive('timesheets', timesheet, { invoiced });
}

/** A change of prices can make an agreement's time sell, or stop selling, on timesheets that others have billed. */
export async function refreshInvoicedUnder(context: Context, agreementId: number): Promise<void> {
  const { store } = context;
  const billedElsewhere = store.from('billings').select('timesheet_id').where('agreement_id', '!=', agreementId);
  const worked = await store
    .from('timesheet_entries')
    .select('timesheet_id')
    .distinct()
    .where('agreement_id', '=', agreementId)
    .where('timesheet_id', 'in', billedElsewhere)
    .execute();
  for (const { timesheet_id } of worked) await refreshInvoiced(context, await store.get('timesheets', timesheet_id));
}

/**
 * Frees what an invoice was generated from, so that it can be billed again. A cancellation also takes its timesheets'
 * approval back: they are probably wrong, and must not be billed again unseen. Each is then as if returned.
 */
export async function releaseBilling(
  context: Context,
  invoiceId: number,
  reason: 'deleted' | 'cancelled',
): Promise<void> {
  const { store } = context;
  const billings = await store.parts('billings', 'invoice_id', invoiceId);
  if (billings.length === 0) return;
  await store.removeParts('billings', 'invoice_id', invoiceId);
  // A balance has a detail only when it is a remainder, which no run bills.
  const scheduled = billings.filter(
    ({ kind, detail }) => kind === 'milestone' || kind === 'period' || (kind === 'balance' && detail === ''),
  );
  if (reason === 'cancelled' && scheduled[0]) {
    const { number } = await store.get('agreements', scheduled[0].agreement_id);
    const names = someOf(scheduled.map(({ name, detail }) => (detail ? `${name} (${detail})` : name)));
    context.notify('to-bill-again', billingText.freed({ names, number }));
  }
  for (const id of new Set(billings.flatMap(({ timesheet_id }) => timesheet_id ?? []))) {
    const timesheet = await refreshInvoiced(context, await store.get('timesheets', id));
    if (reason === 'deleted' || timesheet.status !== TimesheetStatus.approved) continue;
    const { language_id } = await store.get('users', timesheet.consultant_id);
    const t = translator((await store.get('languages', language_id)).code);
    await giveBack(context, timesheet, t(roundTripText.invoiceCancelled));
    context.notify('timesheet-reopened', slipText.timesheetReopened(timesheet));
  }
}
