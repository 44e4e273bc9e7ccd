import type { Timesheet, TimesheetRow } from '../../../api/areas/work/timesheets.ts';
import type { Option } from '../../../api/core/shapes.ts';
import { fromMicro } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { billedAgreementIds } from './billing.ts';
import { bookingsOf, sells } from './bookings.ts';

/** A superadmin may belong to another company, whose users this one cannot read. */
export async function approverOf({ store }: Context, { approved_by: id }: Row<'timesheets'>): Promise<Option | null> {
  if (id === null) return null;
  const user = store.seen('users', id) ?? (await store.rows('users', { id }))[0];
  return user ? toOption('users', store.keep('users', user)) : null;
}

export async function presentTimesheetRow(context: Context, row: Row<'timesheets'>): Promise<TimesheetRow> {
  return {
    ...stampsOf(row),
    number: row.number,
    customer: await optionOf(context, 'contacts', row.customer_id),
    consultant: await optionOf(context, 'users', row.consultant_id),
    month: row.month,
    days: Number(fromMicro(row.days_micro)),
    status: row.status,
    notes: row.notes,
    attachment: row.attachment,
    invoiceGenerated: row.invoiced === 1,
    approvedBy: await approverOf(context, row),
    approvedOn: row.approved_on,
    mailedOn: row.mailed_on,
    signedCopy: row.signed_copy,
    signedOn: row.signed_on,
    returnReason: row.return_reason,
  };
}

export async function presentTimesheet(context: Context, row: Row<'timesheets'>): Promise<Timesheet> {
  const billed = await billedAgreementIds(context, row.id);
  const entries = (await context.store.parts('timesheet_entries', 'timesheet_id', row.id)).map(async (entry) => ({
    id: entry.id,
    agreement: await optionOf(context, 'agreements', entry.agreement_id),
    service: await optionOf(context, 'services', entry.service_id),
    dayOfMonth: entry.day_of_month,
    day: Number(fromMicro(entry.day_micro)),
    unit: (await context.store.get('services', entry.service_id)).unit,
    invoiced: billed.has(entry.agreement_id),
  }));
  const days = await Promise.all(entries);
  const billable = (await bookingsOf(context, { timesheetId: row.id })).some(sells);
  const billings = (await context.may('invoices.get'))
    ? await context.store.parts('billings', 'timesheet_id', row.id)
    : [];
  const invoiceIds = [...new Set(billings.map(({ invoice_id }) => invoice_id))];
  const invoices = await Promise.all(invoiceIds.map((id) => optionOf(context, 'invoices', id)));
  return { ...(await presentTimesheetRow(context, row)), entries: days, billable, invoices };
}
