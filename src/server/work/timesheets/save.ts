import type { Parsed } from '../../../api/index.ts';
import { refused } from '../../../domain/problem.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import { timesheetText } from '../../../i18n/work/timesheets.ts';
import type { Context } from '../../core/context.ts';
import { fileFor } from '../../files/attachments.ts';
import { ownerOf } from '../../people/permissions/own-records.ts';
import { chooseContact } from '../../reference/choices.ts';
import { numberFor } from '../../reference/settings/numbering.ts';
import type { Changes, Row } from '../../tables.ts';
import { billedAgreementIds, refreshInvoiced } from './billing.ts';
import { asInput, daysWorkedMicro, type Entry, type Header, readEntries } from './entries.ts';
import { checkStatusChange, statusColumns } from './status.ts';
import { warnAboutEntries } from './warnings.ts';

type Timesheet = Row<'timesheets'>;
type Fields = Partial<Parsed<'timesheets.create'>>;

function spell(entries: readonly Entry[]): string {
  return entries.map(({ service_id, day_of_month, day_micro }) => `${service_id} ${day_of_month} ${day_micro}`).join();
}

function movesTo(row: Timesheet, { customer_id, consultant_id, month }: Header): boolean {
  return customer_id !== row.customer_id || consultant_id !== row.consultant_id || month !== row.month;
}

/** What was handed in, mailed or signed was other days. An approver who corrects someone else's leaves it handed in. */
async function afterChangeOfDays(
  context: Context,
  row: Timesheet,
  status: TimesheetStatus,
): Promise<Changes<'timesheets'>> {
  if (row.signed_on) context.notify('signature-lapsed', roundTripText.signatureLapsed(row));
  const staysSent = row.status === TimesheetStatus.sent && status === row.status;
  const isTakenBack =
    staysSent && (row.consultant_id === context.user.id || !(await context.may('timesheets.approve')));
  if (isTakenBack) context.notify('taken-back', roundTripText.takenBack(row));
  return { signed_on: null, mailed_on: null, ...(isTakenBack && { status: TimesheetStatus.draft }) };
}

async function checkUnlocked(
  context: Context,
  row: Timesheet,
  before: readonly Entry[],
  after: Header & { entries: readonly Entry[]; status: number },
): Promise<void> {
  const isMoved = movesTo(row, after);
  const staysApproved = row.status === TimesheetStatus.approved && after.status === TimesheetStatus.approved;
  if (staysApproved && (isMoved || spell(before) !== spell(after.entries)))
    throw refused('timesheet-approved', timesheetText.locked({ number: row.number }));
  const billed = await billedAgreementIds(context, row.id);
  const billedOf = (entries: readonly Entry[]): string =>
    spell(entries.filter(({ agreement_id }) => billed.has(agreement_id)));
  if (billed.size > 0 && (isMoved || billedOf(before) !== billedOf(after.entries))) {
    throw refused('already-invoiced', timesheetRuleText.daysInvoiced({ number: row.number }));
  }
}

export async function saveTimesheet(context: Context, fields: Fields, row?: Timesheet): Promise<Timesheet> {
  const { store } = context;
  const header: Header = {
    customer_id: (await chooseContact(context, 'customer', fields.customer, { current: row?.customer_id })).id,
    consultant_id: (
      await ownerOf(context, 'timesheets', fields.consultant, {
        current: row?.consultant_id,
        refusal: timesheetRuleText.onlyOwnTimesheets,
      })
    ).id,
    month: fields.month ?? row?.month ?? '',
  };
  const status = fields.status ?? row?.status ?? TimesheetStatus.draft;
  await checkStatusChange(context, row, status);
  const before = row ? await store.parts('timesheet_entries', 'timesheet_id', row.id) : [];
  const entries = await readEntries(
    context,
    header,
    fields.entries ?? before.map(asInput),
    row?.consultant_id === header.consultant_id ? before : [],
  );
  if (row) await checkUnlocked(context, row, before, { ...header, entries, status });

  const hasOtherDays = row && (movesTo(row, header) || spell(before) !== spell(entries));
  const columns = {
    ...header,
    ...statusColumns(context, row, status),
    ...(hasOtherDays && (await afterChangeOfDays(context, row, status))),
    number: await numberFor(context, 'timesheet', fields.number, row?.number, header.month),
    days_micro: await daysWorkedMicro(context, entries),
    notes: fields.notes,
    attachment: await fileFor(context, fields.attachment, { current: row?.attachment }),
  };
  const timesheet = row ? await store.update('timesheets', row, columns) : await store.insert('timesheets', columns);
  await store.replaceParts('timesheet_entries', ['timesheet_id', 'timesheets', timesheet], entries);
  if (fields.entries || fields.month) await warnAboutEntries(context, timesheet, entries);
  return row ? refreshInvoiced(context, timesheet) : timesheet;
}
