import type { Month } from '../../../domain/calendar.ts';
import { monthOf, periodOf } from '../../../domain/calendar.ts';
import { awaitsWord, dueBillables } from '../../../domain/sales/billables.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { ledgerRuleText } from '../../../i18n/books/ledger.ts';
import { monthText } from '../../../i18n/books/month.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import { claimRuleText } from '../../../i18n/purchases/claims.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import { firstOpenDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import { bookingsOf, sells } from '../../work/timesheets/bookings.ts';
import { isMatched } from '../reconciliation/links.ts';
import { within } from '../reports/period.ts';
import { noteDrafts, noteWithoutTimesheet } from './late.ts';
/** Says what a lock up to this month would leave unfinished. */
export async function noteUnfinished(context: Context, month: Month): Promise<void> {
  const { store, company, notify } = context;
  const drafts = store
    .from('invoices')
    .where('stage', '=', InvoiceStatus.draft)
    .where('issue_date', '<=', periodOf(month).end);
  const count = await countOf(drafts);
  if (count > 0) notify('drafts-locked', monthText.draftsLocked({ count }));
  const bookings = await bookingsOf(context, { after: company.locked_month ?? '', until: month, isInvoiced: false });
  const unbilled = new Set(bookings.filter(sells).map(({ timesheet }) => timesheet.id)).size;
  if (unbilled > 0) notify('timesheets-unbilled', slipText.unbilledTimesheets({ count: unbilled }));
  await noteDrafts(
    context,
    await store
      .from('timesheets')
      .select(['consultant_id', 'status'])
      .where('status', '=', TimesheetStatus.draft)
      .where('invoiced', '=', 0)
      .where('month', '>', company.locked_month ?? '')
      .where('month', '<=', month)
      .orderBy('id')
      .execute(),
  );
  await noteWithoutTimesheet(context, month);
  const deals = await scheduledDeals(context);
  const unscheduled = deals.filter((deal) => dueBillables(deal, month).some(({ due }) => due && monthOf(due) <= month));
  if (unscheduled.length > 0)
    notify(
      'agreements-unbilled',
      billingText.stillToBill({ numbers: unscheduled.map(({ agreement }) => agreement.number).join(', ') }),
    );
  const left = deals.filter((deal) => monthOf(deal.period.end) <= month && awaitsWord(deal));
  if (left.length > 0)
    notify(
      'fixed-price-left',
      billingText.fixedPriceLeft({ numbers: left.map(({ agreement }) => agreement.number).join(', ') }),
    );

  const claims = await countOf(
    store.from('claims').where('status', '=', 'submitted').where('date', '<=', periodOf(month).end),
  );
  if (claims > 0) notify('claims-not-approved', claimRuleText.stillOpen({ count: claims }));
  const bills = await countOf(
    store.from('bills').where('status', '=', 'received').where('date', '<=', periodOf(month).end),
  );
  if (bills > 0) notify('bills-not-approved', billRuleText.stillOpen({ count: bills }));
  const open = { start: firstOpenDay(context), end: periodOf(month).end };
  const lines = await countOf(store.from('statement_lines').where(within('date', open)).where(isMatched(false)));
  if (lines > 0) notify('lines-unmatched', ledgerRuleText.unmatchedLines({ count: lines }));
}
