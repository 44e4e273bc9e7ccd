import type { Output } from '../../../api/index.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { unreadCount } from '../../mail/mailbox/unread.ts';
import { visible } from '../../people/permissions/own-records.ts';
import { isOverdue } from '../../sales/invoices/list.ts';
import { visibleTimesheets } from '../../work/timesheets/visibility.ts';

/** What the top bar counts and the to-do list repeats. */
export const waiting = {
  overdue: ({ store, today }: Context) => countOf(store.from('invoices').where(isOverdue(today))),
  timesheets: async (context: Context) =>
    countOf((await visibleTimesheets(context)).where('status', '=', TimesheetStatus.sent)),
  absences: async (context: Context) => countOf((await visible(context, 'absences')).where('status', '=', 'requested')),
  claims: async (context: Context) => countOf((await visible(context, 'claims')).where('status', '=', 'submitted')),
  bills: ({ store }: Context) => countOf(store.from('bills').where('status', '=', 'received')),
};

export async function notifications(context: Context): Promise<Output<'dashboard.notifications'>> {
  const { may } = context;
  return {
    overdueInvoices: (await may('invoices.list')) ? await waiting.overdue(context) : 0,
    timesheetsToApprove: (await may('timesheets.approve')) ? await waiting.timesheets(context) : 0,
    unreadMessages: (await may('messages.list')) ? await unreadCount(context) : 0,
    absencesToApprove: (await may('absences.approve')) ? await waiting.absences(context) : 0,
    claimsToApprove: (await may('claims.approve')) ? await waiting.claims(context) : 0,
    billsToApprove: (await may('bills.approve')) ? await waiting.bills(context) : 0,
  };
}
