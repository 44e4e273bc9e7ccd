import { groupBy } from '../../../domain/group-by.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { isBilledWhole } from '../../work/agreements/services.ts';
import { agreementIdOf, billablesOf, bookingsOf } from '../../work/timesheets/bookings.ts';
import { findingsOn } from './gather.ts';
import { warnOf } from './report.ts';
import type { Subject } from './subject.ts';

/** Warns of what is doubtful about a timesheet, and about the invoices that it leads to. */
export async function warnOfBilling(context: Context, timesheet: Row<'timesheets'>): Promise<void> {
  const { store } = context;
  const { id, month } = timesheet;
  const billings = await store.parts('billings', 'timesheet_id', id);
  const subjects: Subject[] = [];
  for (const [agreementId, bookings] of groupBy(await bookingsOf(context, { timesheetId: id }), agreementIdOf)) {
    const { customer_id: customerId, currency_id } = await store.get('agreements', agreementId);
    const subject = { agreementId, customerId, approving: timesheet };
    const billing = billings.find(({ agreement_id }) => agreement_id === agreementId);
    const invoice = billing && (await store.get('invoices', billing.invoice_id));
    if (invoice?.stage === InvoiceStatus.draft) subjects.push({ ...subject, draft: invoice });
    else if (invoice || (await isBilledWhole(context, agreementId))) subjects.push(subject);
    else {
      const { decimals } = await store.get('currencies', currency_id);
      subjects.push({
        ...subject,
        adding: { month, billables: bookings.flatMap((one) => billablesOf(one, decimals)) },
      });
    }
  }
  const findings = (await findingsOn(context, subjects)).flat();
  warnOf(
    context,
    findings.filter(({ timesheetId = id }) => timesheetId === id),
  );
}
