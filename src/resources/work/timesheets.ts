import type { Timesheet, TimesheetRow } from '../../api/areas/work/timesheets.ts';
import { siteMap } from '../../api/site-map.ts';
import { monthOf } from '../../domain/calendar.ts';
import { TimesheetStatus } from '../../domain/statuses.ts';
import { commonText } from '../../i18n/core/common.ts';
import { absenceText } from '../../i18n/work/absences.ts';
import { roundTripText } from '../../i18n/work/round-trip.ts';
import { timesheetRuleText } from '../../i18n/work/timesheet-rules.ts';
import { timesheetText } from '../../i18n/work/timesheets.ts';
import { type Choice, cell } from '../core/cell.ts';
import { dayColumn, optionColumn, statusColumn, textColumn, unsorted, yesOrNo } from '../core/columns.ts';
import { asFilter, consultantField, customerField, idColumn, notesField, stampColumns } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import { linksTo } from '../core/overview.ts';
import type { Action, Resource } from '../core/resource.ts';
import { timesheetMailActions } from '../mail/mail-actions.ts';
import { consultantLinks } from './consultant-links.ts';
import { generateInvoices } from './generate-invoices.ts';

export const timesheetStatuses: readonly Choice[] = [
  { value: TimesheetStatus.draft, name: 'draft', label: commonText.draft, tone: 'neutral' },
  { value: TimesheetStatus.sent, name: 'sent', label: timesheetText.sent, tone: 'info' },
  { value: TimesheetStatus.approved, name: 'approved', label: timesheetText.approved, tone: 'success' },
];

const stages = {
  returned: { value: TimesheetStatus.draft, name: 'draft', label: roundTripText.returned, tone: 'danger' },
  handedIn: { value: TimesheetStatus.sent, name: 'sent', label: roundTripText.handedIn, tone: 'warning' },
  mailed: { value: TimesheetStatus.sent, name: 'sent', label: roundTripText.mailed, tone: 'info' },
} satisfies Record<string, Choice>;

/** The statuses as they read on this timesheet. A program still gets the code's own name. */
export function statusesOf({ returnReason, mailedOn }: TimesheetRow): readonly Choice[] {
  return [...(returnReason ? [stages.returned] : []), mailedOn ? stages.mailed : stages.handedIn, ...timesheetStatuses];
}

const reasonField: Field = { name: 'reason', label: absenceText.reason, kind: 'text', required: true };
const signedCopyField: Field = {
  name: 'attachment',
  flag: 'attach',
  label: roundTripText.sign,
  kind: 'attachment',
  required: true,
};

const ownCustomerField = { ...customerField, options: () => ({ endpoint: 'timesheets.customerOptions' }) } as Field;

const invoicedChoices = yesOrNo('success');

const actions: readonly Action<TimesheetRow>[] = [
  {
    name: 'submit',
    key: 'S',
    label: timesheetText.handIn,
    summary: timesheetText.handInSummary,
    endpoint: 'timesheets.submit',
    done: timesheetText.handedIn,
    answers: 'record',
    example: 'timesheet submit TS-00001',
    unavailable: (row) => (row.status === TimesheetStatus.draft ? undefined : timesheetText.handedInAlready(row)),
  },
  {
    name: 'approve',
    key: 'a',
    label: timesheetText.approve,
    endpoint: 'timesheets.approve',
    findings: async ({ id }, { client }) =>
      (await client.call('timesheets.approve', { id, dryRun: true })).notices ?? [],
    done: timesheetText.approvedDone,
    answers: 'record',
    example: 'timesheet approve TS-00001',
    unavailable: (row) =>
      row.status === TimesheetStatus.approved ? timesheetText.alreadyApproved({ number: row.number }) : undefined,
  },
  {
    name: 'return',
    key: 'R',
    label: roundTripText.return,
    summary: roundTripText.returnSummary,
    endpoint: 'timesheets.return',
    fields: [reasonField],
    done: roundTripText.returnedDone,
    answers: 'record',
    example: "timesheet return TS-00001 --reason 'The 13th was a day off'",
    isRare: true,
    unavailable: (row) => {
      if (row.status === TimesheetStatus.draft && !row.returnReason) return roundTripText.notHandedIn(row);
      return row.status === TimesheetStatus.approved && row.invoiceGenerated
        ? timesheetRuleText.daysInvoiced(row)
        : undefined;
    },
  },
  {
    name: 'reopen',
    key: 'o',
    label: timesheetText.reopen,
    endpoint: 'timesheets.reopen',
    done: timesheetText.reopenedDone,
    answers: 'record',
    example: 'timesheet reopen TS-00001',
    unavailable: ({ status, number, invoiceGenerated }) => {
      if (status !== TimesheetStatus.approved) return timesheetText.notApproved({ number });
      return invoiceGenerated ? timesheetRuleText.daysInvoiced({ number }) : undefined;
    },
  },
  generateInvoices('timesheets.generateInvoices', 'timesheet generate-invoices TS-00001'),
  {
    name: 'export',
    key: 'x',
    label: commonText.exportPdf,
    endpoint: 'timesheets.export',
    done: commonText.exported,
    answers: 'file',
    example: 'timesheet export --month last --out pdf/',
  },
  {
    name: 'sign',
    key: 'C',
    label: roundTripText.sign,
    summary: roundTripText.signSummary,
    endpoint: 'timesheets.sign',
    fields: [signedCopyField],
    // Each timesheet has a copy of its own.
    initial: () => ({}),
    done: roundTripText.signedDone,
    answers: 'record',
    example: 'timesheet sign TS-00001 --attach signed.pdf',
    isRare: true,
  },
];

/** Its days are no field here: the console has a calendar for them, and commands have `--fill` and `--day`. */
export const timesheets: Resource<TimesheetRow> = {
  noun: 'timesheet',
  area: 'timesheets',
  labels: timesheetText.labels,
  route: siteMap.timesheets.route,
  recordRoutes: ['/timesheets'],
  columns: [
    idColumn,
    textColumn('number', commonText.number, 1),
    optionColumn('customer', commonText.customer, 1),
    optionColumn('consultant', commonText.consultant, 2),
    { key: 'month', label: commonText.month, sort: 'month', priority: 1, cell: (row) => cell.month(row.month) },
    { key: 'days', label: commonText.days, sort: 'days', priority: 1, cell: (row) => cell.number(row.days) },
    { ...statusColumn(timesheetStatuses), cell: (row) => cell.choice(statusesOf(row), row.status) },
    {
      key: 'invoiced',
      label: timesheetText.invoiced,
      priority: 2,
      cell: (row) => cell.choice(invoicedChoices, Number(row.invoiceGenerated)),
    },
    ...stampColumns,
    unsorted(optionColumn('approvedBy', roundTripText.approvedBy, 'pipe')),
    unsorted(dayColumn('approvedOn', roundTripText.approvedOn, 'pipe')),
    unsorted(dayColumn('mailedOn', roundTripText.mailedOn, 'pipe')),
    unsorted(dayColumn('signedOn', roundTripText.signedOn, 'pipe')),
    unsorted(textColumn('returnReason', roundTripText.returnReason, 'pipe')),
  ],
  statuses: timesheetStatuses,
  ranges: true,
  filters: [
    { name: 'month', label: commonText.month, kind: 'month' },
    asFilter(ownCustomerField),
    asFilter(consultantField),
  ],
  instantSearch: true,
  fields: [
    ownCustomerField,
    {
      name: 'month',
      label: commonText.month,
      kind: 'month',
      required: true,
      initial: (globals) => monthOf(globals.today),
    },
    { ...consultantField, hint: timesheetText.consultantHint },
    {
      name: 'number',
      label: commonText.number,
      kind: 'number',
      notDuplicated: true,
      series: { endpoint: 'settings.timesheet' },
      datedBy: 'month',
    },
    {
      name: 'status',
      label: commonText.status,
      kind: 'choice',
      choices: timesheetStatuses,
      required: true,
      notDuplicated: true,
      initial: () => TimesheetStatus.draft,
    },
    notesField,
    { name: 'attachment', flag: 'attach', label: commonText.attachment, kind: 'attachment', notDuplicated: true },
  ],
  actions: [...actions, ...timesheetMailActions],
  links: ({ customer, consultant, entries, invoices }: Timesheet) => [
    ...linksTo('customer', customer),
    ...linksTo('agreement', ...entries.map(({ agreement }) => agreement)),
    ...consultantLinks(consultant),
    ...linksTo('invoice', ...invoices),
  ],
  example: "--customer lumen --month 2026-11 --fill 'Data engineer' --day 27=0.5",
  nameOf: (row) => row.number,
  locked: (row) => (row.status === TimesheetStatus.approved ? timesheetText.locked({ number: row.number }) : undefined),
};
