import { TimesheetStatus } from '../../../domain/statuses.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';

export async function billedAgreementIds({ store }: Context, timesheetId: number): Promise<Set<number>> {
  return new Set((await store.parts('billings', 'timesheet_id', timesheetId)).map(({ agreement_id }) => agreement_id));
}

/** Keeps a timesheet's `invoiced` flag true to its entries and billings. */
export async function refreshInvoiced(context: Context, timesheet: Row<'timesheets'>): Promise<Row<'timesheets'>> {
  const { store } = context;
  const billed = await billedAgreementIds(context, timesheet.id);
  const worked = await store
    .from('timesheet_entries')
    .select('agreement_id')
    .distinct()
    .where('timesheet_id', '=', timesheet.id)
    .execute();
  const invoiced = bit(worked.every(({ agreement_id }) => billed.has(agreement_id)));
  return invoiced === timesheet.invoiced ? timesheet : store.derive('timesheets', timesheet, { invoiced });
}

/**
 * Frees what an invoice was generated from, so that it can be billed again. A cancellation also takes the timesheet's
 * approval back: it is probably wrong, and must not be billed again unseen.
 */
export async function releaseBilling(
  context: Context,
  invoiceId: number,
  reason: 'deleted' | 'cancelled',
): Promise<void> {
  const { store } = context;
  const [billing] = await store.parts('billings', 'invoice_id', invoiceId);
  if (!billing) return;
  await store.removeParts('billings', 'id', billing.id);
  if (billing.timesheet_id === null) return;
  const timesheet = await refreshInvoiced(context, await store.get('timesheets', billing.timesheet_id));
  if (reason === 'cancelled' && timesheet.status === TimesheetStatus.approved) {
    await store.update('timesheets', timesheet, { status: TimesheetStatus.draft });
    context.notify('timesheet-reopened', slipText.timesheetReopened(timesheet));
  }
}
