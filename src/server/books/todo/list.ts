import type { EndpointName, Output } from '../../../api/index.ts';
import { addDays } from '../../../domain/calendar.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { TodoKind } from '../../../domain/todo.ts';
import { todoKinds, todoRules } from '../../../domain/todo.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { openBills } from '../../purchases/bills/settlement.ts';
import { isInNoRun } from '../../purchases/runs/items.ts';
import { withPlatformStatus } from '../../sales/invoices/platform-status.ts';
import { waiting } from '../dashboard/notifications.ts';
import { isMatched } from '../reconciliation/links.ts';
import { employeesWithoutTimesheet, ownTimesheetsToHandIn, timesheetsNotHandedIn } from './timesheets.ts';
import { billsThatDiffer, endedMissions, type Found, ordersRunningOut, timesheetsToSign, workToBill } from './work.ts';

type Kind = readonly [
  /** The call that deals with it. Whoever may not make it has no such line. */
  needs: EndpointName,
  count: (context: Context) => Promise<number | Found>,
];

const kinds: Readonly<Record<TodoKind, Kind>> = {
  'platform-refusals': [
    'platform.transmitInvoice',
    ({ store }) => countOf(withPlatformStatus(store.from('invoices'), 'troubled')),
  ],
  'platform-failures': [
    'platform.retry',
    // An invoice that was not accepted is among the refusals.
    ({ store }) =>
      countOf(
        store
          .from('exchanges')
          .where('status', '=', 'failed')
          .where((eb) => eb('kind', '!=', 'invoice').or('direction', '=', 'in')),
      ),
  ],
  'platform-sync': [
    'platform.connect',
    ({ store }) => countOf(store.from('platform_settings').where('failure', 'is not', null)),
  ],
  'failed-mail': [
    'mails.retry',
    ({ store }) => countOf(store.from('mails').where('status', '=', 'queued').where('failure', 'is not', null)),
  ],
  'late-invoices': ['sending.reminder', waiting.overdue],
  'bills-due': [
    'bills.pay',
    (context) =>
      countOf(
        openBills(context)
          .where('due_minor', '>', 0)
          .where('due_date', '<=', addDays(context.today, todoRules.dueDays))
          .where(isInNoRun(context, 'bill_id')),
      ),
  ],
  'bills-differ': ['bills.approve', billsThatDiffer],
  'my-timesheets': ['timesheets.submit', ownTimesheetsToHandIn],
  'late-timesheets': ['month.remind', timesheetsNotHandedIn],
  'no-timesheet': ['month.remind', employeesWithoutTimesheet],
  timesheets: ['timesheets.approve', waiting.timesheets],
  claims: ['claims.approve', waiting.claims],
  absences: ['absences.approve', waiting.absences],
  bills: ['bills.approve', waiting.bills],
  'to-sign': ['month.bill', timesheetsToSign],
  'to-bill': ['month.bill', workToBill],
  drafts: [
    'invoices.markSent',
    ({ store, today }) =>
      countOf(store.from('invoices').where('stage', '=', InvoiceStatus.draft).where('issue_date', '<=', today)),
  ],
  'bank-lines': ['statements.match', ({ store }) => countOf(store.from('statement_lines').where(isMatched(false)))],
  orders: ['agreements.update', ordersRunningOut],
  missions: [
    'agreements.update',
    ({ store, today }) =>
      countOf(
        store
          .from('agreements')
          .where('status', '=', AgreementStatus.active)
          .where('end_date', '>=', today)
          .where('end_date', '<=', addDays(today, todoRules.endingDays)),
      ),
  ],
  ended: ['agreements.update', endedMissions],
};

export async function todo(context: Context): Promise<Output<'dashboard.todo'>> {
  const rows: Output<'dashboard.todo'>['rows'] = [];
  for (const kind of todoKinds) {
    const [needs, count] = kinds[kind];
    const found = (await context.may(needs)) ? await count(context) : 0;
    rows.push({ kind, ...(typeof found === 'number' ? { count: found } : found) });
  }
  return { rows: rows.filter(({ count }) => count > 0) };
}
