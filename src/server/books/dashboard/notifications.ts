import type { Output } from '../../../api/index.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { unreadCount } from '../../mail/mailbox/unread.ts';
import { visible } from '../../people/permissions/own-records.ts';
import { isOverdue } from '../../sales/invoices/list.ts';
import { visibleTimesheets } from '../../work/timesheets/visibility.ts';

export async function notifications(context: Context): Promise<Output<'dashboard.notifications'>> {
  const { store, today, may } = context;
  const overdue = store.from('invoices').where(isOverdue(today));
  const sent = (await visibleTimesheets(context)).where('status', '=', TimesheetStatus.sent);
  const requested = (await visible(context, 'absences')).where('status', '=', 'requested');
  const submitted = (await visible(context, 'claims')).where('status', '=', 'submitted');
  return {
    overdueInvoices: (await may('invoices.list')) ? await countOf(overdue) : 0,
    timesheetsToApprove: (await may('timesheets.approve')) ? await countOf(sent) : 0,
    unreadMessages: (await may('messages.list')) ? await unreadCount(context) : 0,
    absencesToApprove: (await may('absences.approve')) ? await countOf(requested) : 0,
    claimsToApprove: (await may('claims.approve')) ? await countOf(submitted) : 0,
    billsToApprove: (await may('bills.approve'))
      ? await countOf(store.from('bills').where('status', '=', 'received'))
      : 0,
  };
}
