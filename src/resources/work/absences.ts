import type { Absence } from '../../api/areas/work/absences.ts';
import { siteMap } from '../../api/site-map.ts';
import { absenceTypes } from '../../domain/work/absences.ts';
import { commonText } from '../../i18n/core/common.ts';
import { absenceRuleText, absenceText as words } from '../../i18n/work/absences.ts';
import { timesheetText } from '../../i18n/work/timesheets.ts';
import type { Choice } from '../core/cell.ts';
import { cell } from '../core/cell.ts';
import { dayColumn, optionColumn, statusColumn, textColumn, unsorted, yesOrNo } from '../core/columns.ts';
import { asFilter, consultantField, idColumn, notesField, stampColumns } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { consultantLinks } from './consultant-links.ts';

export const absenceTypeChoices: readonly Choice[] = absenceTypes.map((value) => ({
  value,
  name: value,
  label: words.types[value],
}));

export const absenceStatusChoices: readonly Choice[] = [
  { value: 'requested', name: 'requested', label: words.requested, tone: 'warning' },
  { value: 'approved', name: 'approved', label: words.approved, tone: 'success' },
  { value: 'refused', name: 'refused', label: words.refused, tone: 'danger' },
];

const typeField: Field = {
  name: 'type',
  label: commonText.type,
  kind: 'choice',
  choices: absenceTypeChoices,
  required: true,
  initial: () => 'leave',
};

export const absences: Resource<Absence> = {
  noun: 'absence',
  area: 'absences',
  labels: words.labels,
  route: siteMap.absences.route,
  columns: [
    idColumn,
    optionColumn('consultant', commonText.consultant, 1),
    {
      key: 'type',
      label: commonText.type,
      sort: 'type',
      priority: 1,
      cell: (row) => cell.choice(absenceTypeChoices, row.type),
    },
    dayColumn('from', words.from, 1),
    dayColumn('to', words.to, 2),
    { key: 'days', label: commonText.days, priority: 1, cell: (row) => cell.number(row.days) },
    statusColumn(absenceStatusChoices),
    { key: 'half', label: words.half, priority: 5, cell: (row) => cell.choice(yesOrNo('info'), Number(row.half)) },
    unsorted(textColumn('notes', commonText.notes, 4)),
    unsorted(textColumn('reason', words.reason, 5)),
    ...stampColumns,
  ],
  statuses: absenceStatusChoices,
  filters: [{ name: 'month', label: commonText.month, kind: 'month' }, asFilter(consultantField), asFilter(typeField)],
  instantSearch: true,
  fields: [
    { ...consultantField, hint: timesheetText.consultantHint, needs: 'absencesOfOthers' },
    typeField,
    { name: 'from', label: words.from, kind: 'day', required: true, notDuplicated: true },
    { name: 'to', label: words.to, kind: 'day', hint: words.toHint, notDuplicated: true },
    { name: 'half', label: words.half, kind: 'switch', hint: words.halfHint },
    notesField,
  ],
  actions: [
    {
      name: 'approve',
      key: 'a',
      label: words.approve,
      endpoint: 'absences.approve',
      done: words.approvedDone,
      answers: 'record',
      example: 'absence approve 1',
      unavailable: ({ status }) => (status === 'approved' ? absenceRuleText.alreadyApproved : undefined),
    },
    {
      name: 'refuse',
      key: 'R',
      label: words.refuse,
      endpoint: 'absences.refuse',
      fields: [{ name: 'reason', label: words.reason, kind: 'text' }],
      done: words.refusedDone,
      answers: 'record',
      example: "absence refuse 1 --reason 'Go-live that week'",
      unavailable: ({ status }) => (status === 'refused' ? absenceRuleText.alreadyRefused : undefined),
    },
  ],
  links: ({ consultant }) => consultantLinks(consultant),
  example: '--consultant ines --type leave --from 2026-12-28 --to 2026-12-31',
  nameOf: ({ consultant, from }) => `${consultant.label} ${from}`,
};
