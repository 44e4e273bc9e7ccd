import type { Output } from '../../../api/index.ts';
import { type Month, monthOf, periodOf } from '../../../domain/calendar.ts';
import { invalidField } from '../../../domain/problem.ts';
import { dueBillables } from '../../../domain/sales/billables.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { monthText } from '../../../i18n/books/month.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import { claimRuleText } from '../../../i18n/purchases/claims.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import { bookingsOf, sells } from '../../work/timesheets/bookings.ts';

type Lock = Output<'month.lock'>;

/** The write helper enforces the lock, from the company's `locked_month`. */
export async function lockMonth(context: Context, month: Month): Promise<Lock> {
  const { store, company, today, notify } = context;
  if (month > monthOf(today)) throw invalidField('month', monthText.lockInFuture);
  if (company.locked_month && month <= company.locked_month) {
    notify('unchanged', monthText.alreadyLocked({ month: company.locked_month }));
    return { lockedThrough: company.locked_month };
  }
  await store.insert('month_locks', { month });
  await store.derive('companies', company, { locked_month: month });
  const drafts = store
    .from('invoices')
    .where('stage', '=', InvoiceStatus.draft)
    .where('issue_date', '<=', periodOf(month).end);
  const count = await countOf(drafts);
  if (count > 0) notify('drafts-locked', monthText.draftsLocked({ count }));
  const bookings = await bookingsOf(context, { after: company.locked_month ?? '', until: month, isInvoiced: false });
  const unbilled = new Set(bookings.filter(sells).map(({ timesheet }) => timesheet.id)).size;
  if (unbilled > 0) notify('timesheets-unbilled', slipText.unbilledTimesheets({ count: unbilled }));
  const unscheduled = (await scheduledDeals(context)).filter((deal) =>
    dueBillables(deal, month).some(({ due }) => due && monthOf(due) <= month),
  );
  if (unscheduled.length > 0)
    notify(
      'agreements-unbilled',
      billingText.stillToBill({ numbers: unscheduled.map(({ agreement }) => agreement.number).join(', ') }),
    );
  const claims = await countOf(
    store.from('claims').where('status', '=', 'submitted').where('date', '<=', periodOf(month).end),
  );
  if (claims > 0) notify('claims-not-approved', claimRuleText.stillOpen({ count: claims }));
  const bills = await countOf(
    store.from('bills').where('status', '=', 'received').where('date', '<=', periodOf(month).end),
  );
  if (bills > 0) notify('bills-not-approved', billRuleText.stillOpen({ count: bills }));
  return { lockedThrough: month };
}

/** Lifts every lock that covers the month. One that was set on an earlier month stands. */
export async function unlockMonth({ store, company, notify }: Context, month: Month): Promise<Lock> {
  const locks = await store.from('month_locks').selectAll().orderBy('month').execute();
  const lifted = locks.filter((lock) => lock.month >= month);
  if (lifted.length === 0) notify('unchanged', monthText.notLocked({ month }));
  for (const lock of lifted) await store.remove('month_locks', lock);
  const lockedThrough = locks.findLast((lock) => lock.month < month)?.month ?? null;
  await store.derive('companies', company, { locked_month: lockedThrough });
  return { lockedThrough };
}
