import type { Timesheet } from '../../../api/areas/work/timesheets.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { toMicro } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { timesheetText } from '../../../i18n/work/timesheets.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listPage, whereGiven } from '../../core/listing.ts';
import { filterId } from '../../core/lookup.ts';
import { checkVersion } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { withMail } from '../../mail/queue/with-mail.ts';
import { contactFilter } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { printableTimesheet } from './document.ts';
import { consultantOptions, customerOptions, freeDays } from './options.ts';
import { presentTimesheet, presentTimesheetRow } from './present.ts';
import { returnTimesheet } from './return.ts';
import { saveTimesheet } from './save.ts';
import { checkStatusChange, setStatus, signTimesheet } from './status.ts';
import { findTimesheet, visibleTimesheets } from './visibility.ts';

/** Says what is doubtful about billing a timesheet. */
type Review = (context: Context, timesheet: Row<'timesheets'>) => Promise<void>;

async function list(context: Context, input: Parsed<'timesheets.list'>): Promise<Output<'timesheets.list'>> {
  let query = whereGiven(await visibleTimesheets(context), {
    status: input.status,
    month: input.month,
    invoiced: bit(input.invoiceGenerated),
    customer_id: await contactFilter(context, 'customer', input.customer),
    consultant_id: await filterId(context, 'users', input.consultant, 'consultant'),
  });
  const agreementId = await filterId(context, 'agreements', input.agreement, 'agreement');
  if (agreementId !== undefined) {
    const entries = context.store.from('timesheet_entries').where('agreement_id', '=', agreementId);
    query = query.where('id', 'in', entries.select('timesheet_id'));
  }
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

async function setApproval(context: Context, row: Row<'timesheets'>, isApproved: boolean): Promise<Row<'timesheets'>> {
  if (isApproved === (row.status === TimesheetStatus.approved)) {
    context.notify(
      'unchanged',
      (isApproved ? timesheetText.alreadyApproved : timesheetText.notApproved)({ number: row.number }),
    );
    return row;
  }
  const status = isApproved ? TimesheetStatus.approved : TimesheetStatus.draft;
  await checkStatusChange(context, row, status);
  return setStatus(context, row, status);
}

/** The calls that can approve a timesheet. */
function approving(review: Review): Pick<Handlers<'timesheets'>, 'create' | 'update' | 'approve'> {
  async function present(context: Context, row: Row<'timesheets'>, before?: Row<'timesheets'>): Promise<Timesheet> {
    if (row.status === TimesheetStatus.approved && before?.status !== row.status) await review(context, row);
    return presentTimesheet(context, row);
  }
  return {
    create: async (context, input) => present(context, await saveTimesheet(context, input)),
    update: async (context, input) => {
      const row = await findTimesheet(context, input.id);
      checkVersion(row, input.version);
      return present(context, await saveTimesheet(context, input, row), row);
    },
    approve: async (context, { id, dryRun }) => {
      const row = await findTimesheet(context, id);
      if (!dryRun) return present(context, await setApproval(context, row, true), row);
      await review(context, row);
      return presentTimesheet(context, row);
    },
  };
}

const others: Omit<Handlers<'timesheets'>, 'create' | 'update' | 'approve' | 'generateInvoices'> = {
  list,
  get: async (context, { id }) => presentTimesheet(context, await findTimesheet(context, id)),
  delete: async (context, { id }) => {
    const row = await findTimesheet(context, id);
    if (row.status === TimesheetStatus.approved)
      throw refused('timesheet-approved', timesheetText.locked({ number: row.number }));
    await context.store.remove('timesheets', row);
    return {};
  },
  consultantOptions,
  customerOptions,
  submit: async (context, { id }) => {
    const row = await findTimesheet(context, id);
    if (row.status === TimesheetStatus.draft)
      return presentTimesheet(context, await setStatus(context, row, TimesheetStatus.sent));
    context.notify('unchanged', timesheetText.handedInAlready(row));
    return presentTimesheet(context, row);
  },
  reopen: async (context, { id }) =>
    presentTimesheet(context, await setApproval(context, await findTimesheet(context, id), false)),
  return: withMail(returnTimesheet),
  sign: async (context, { id, attachment }) =>
    presentTimesheet(context, await signTimesheet(context, await findTimesheet(context, id), attachment)),
  freeDays,
  export: printableTimesheet.export,
};

/** Generating invoices belongs to sales, and so does the review of what they would be. */
export function timesheetHandlers(review: Review): Omit<Handlers<'timesheets'>, 'generateInvoices'> {
  return { ...others, ...approving(review) };
}
