import type { Output, Parsed } from '../../../api/index.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { toMicro } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { TimesheetStatus, UserStatus } from '../../../domain/statuses.ts';
import { timesheetText } from '../../../i18n/work/timesheets.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listOptions, listPage, whereGiven } from '../../core/listing.ts';
import { filterId } from '../../core/lookup.ts';
import { checkVersion } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { contactFilter } from '../../reference/choices.ts';
import { printableTimesheet } from './document.ts';
import { presentTimesheet, presentTimesheetRow } from './present.ts';
import { checkStatusChange, saveTimesheet } from './save.ts';
import { findTimesheet, visibleTimesheets } from './visibility.ts';
import { warnIfBookedTwice } from './warnings.ts';

async function list(context: Context, input: Parsed<'timesheets.list'>): Promise<Output<'timesheets.list'>> {
  let query = whereGiven(await visibleTimesheets(context), {
    status: input.status,
    month: input.month,
    invoiced: bit(input.invoiceGenerated),
    customer_id: await contactFilter(context, 'customer', input.customer),
    consultant_id: await filterId(context, 'users', input.consultant, 'consultant'),
  });
  if (input.dateStart) query = query.where('month', '>=', monthOf(input.dateStart));
  if (input.dateEnd) query = query.where('month', '<=', monthOf(input.dateEnd));
  if (input.amountMin) query = query.where('days_micro', '>=', toMicro(input.amountMin));
  if (input.amountMax) query = query.where('days_micro', '<=', toMicro(input.amountMax));
  return listPage(context, input, {
    table: 'timesheets',
    query,
    sorts: {
      id: 'id',
      number: 'number',
      month: 'month',
      days: 'days_micro',
      status: 'status',
      created: 'created',
      updated: 'updated',
      customer: byLabel('timesheets.customer_id', 'contacts'),
      consultant: byLabel('timesheets.consultant_id', 'users'),
    },
    searches: { customer_id: 'contacts', consultant_id: 'users' },
    present: presentTimesheetRow,
  });
}

async function setApproval(context: Context, id: string, isApproved: boolean): Promise<Output<'timesheets.get'>> {
  const row = await findTimesheet(context, id);
  if (isApproved === (row.status === TimesheetStatus.approved)) {
    context.notify(
      'unchanged',
      (isApproved ? timesheetText.alreadyApproved : timesheetText.notApproved)({ number: row.number }),
    );
    return presentTimesheet(context, row);
  }
  const status = isApproved ? TimesheetStatus.approved : TimesheetStatus.draft;
  await checkStatusChange(context, row, status);
  if (isApproved) await warnIfBookedTwice(context, row);
  return presentTimesheet(context, await context.store.update('timesheets', row, { status }));
}

/** Generating invoices belongs to sales. */
export const handlers: Omit<Handlers<'timesheets'>, 'generateInvoices'> = {
  list,
  get: async (context, { id }) => presentTimesheet(context, await findTimesheet(context, id)),
  create: async (context, input) => presentTimesheet(context, await saveTimesheet(context, input)),
  update: async (context, input) => {
    const row = await findTimesheet(context, input.id);
    checkVersion(row, input.version);
    return presentTimesheet(context, await saveTimesheet(context, input, row));
  },
  delete: async (context, { id }) => {
    const row = await findTimesheet(context, id);
    if (row.status === TimesheetStatus.approved)
      throw refused('timesheet-approved', timesheetText.locked({ number: row.number }));
    await context.store.remove('timesheets', row);
    return {};
  },
  consultantOptions: async (context, { query }) => {
    const staff = context.store
      .from('users')
      .where('status', 'in', [UserStatus.pending, UserStatus.active])
      .orderBy('search');
    return listOptions(
      'users',
      (await context.may('timesheetsOfOthers')) ? staff : staff.where('id', '=', context.user.id),
      query,
    );
  },
  submit: async (context, { id }) => {
    const row = await findTimesheet(context, id);
    if (row.status === TimesheetStatus.draft)
      return presentTimesheet(context, await context.store.update('timesheets', row, { status: TimesheetStatus.sent }));
    context.notify('unchanged', timesheetText.handedInAlready(row));
    return presentTimesheet(context, row);
  },
  approve: (context, { id }) => setApproval(context, id, true),
  reopen: (context, { id }) => setApproval(context, id, false),
  export: printableTimesheet.export,
};
