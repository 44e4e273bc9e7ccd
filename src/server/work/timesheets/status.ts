import { forbidden, refused } from '../../../domain/problem.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import { fileFor } from '../../files/attachments.ts';
import { tell } from '../../mail/mailbox/send.ts';
import type { Changes, Row } from '../../tables.ts';

type Timesheet = Row<'timesheets'>;

/** Approving, and taking an approval back, need their permissions however the status is set. */
export async function checkStatusChange(
  context: Context,
  row: Timesheet | undefined,
  status: TimesheetStatus,
): Promise<void> {
  const wasApproved = row?.status === TimesheetStatus.approved;
  if (wasApproved === (status === TimesheetStatus.approved)) return;
  if (!(await context.may(wasApproved ? 'timesheets.reopen' : 'timesheets.approve')))
    throw forbidden(timesheetRuleText.notApprover);
  if (wasApproved && row.invoiced)
    throw refused('already-invoiced', timesheetRuleText.daysInvoiced({ number: row.number }));
}

/** A status, with who approved it. The reason of a return stays until it is handed in again. */
export function statusColumns(
  { user, today }: Context,
  row: Timesheet | undefined,
  status: TimesheetStatus,
): Changes<'timesheets'> & Pick<Timesheet, 'status'> {
  if (status === row?.status) return { status };
  const isApproved = status === TimesheetStatus.approved;
  return {
    status,
    approved_by: isApproved ? user.id : null,
    approved_on: isApproved ? today : null,
    ...(status !== TimesheetStatus.draft && { return_reason: '' }),
  };
}

export function setStatus(context: Context, row: Timesheet, status: TimesheetStatus): Promise<Timesheet> {
  return context.store.update('timesheets', row, statusColumns(context, row, status));
}

export function lacksSignature(timesheet: Timesheet, customer: Row<'contacts'>): boolean {
  return timesheet.signed_on === null && customer.needs_signature === 1;
}

/** What holds a timesheet's time back from a month's run, if anything does. */
export function holdOn(timesheet: Timesheet, customer: Row<'contacts'>): 'waiting' | 'unsigned' | undefined {
  if (timesheet.status !== TimesheetStatus.approved) return 'waiting';
  return lacksSignature(timesheet, customer) ? 'unsigned' : undefined;
}

export async function signTimesheet(context: Context, row: Timesheet, name: string): Promise<Timesheet> {
  if (row.status === TimesheetStatus.approved && row.signed_on && !(await context.may('timesheets.approve')))
    throw refused('timesheet-approved', roundTripText.signedAlready(row));
  const isDraft = row.status === TimesheetStatus.draft;
  if (isDraft) await demandPermission(context, 'timesheets.submit');
  return context.store.update('timesheets', row, {
    ...statusColumns(context, row, isDraft ? TimesheetStatus.sent : row.status),
    signed_copy: await fileFor(context, name, { current: row.signed_copy }),
    signed_on: context.today,
  });
}

/** Answers whether its consultant was told in the mailbox. Nobody writes to themselves, or to a closed account. */
export async function giveBack(context: Context, row: Timesheet, reason: string): Promise<boolean> {
  await context.store.update('timesheets', row, {
    ...statusColumns(context, row, TimesheetStatus.draft),
    return_reason: reason,
  });
  return tell(context, row.consultant_id, () => roundTripText.returnedSubject(row), reason);
}
