import type { User } from '../../api/areas/admin/users.ts';
import { roleTitle } from '../../api/role-title.ts';
import { siteMap } from '../../api/site-map.ts';
import { UserStatus } from '../../domain/statuses.ts';
import { commonText } from '../../i18n/core/common.ts';
import { languageText } from '../../i18n/people/languages.ts';
import { roleText, userText } from '../../i18n/people/people.ts';
import { billText } from '../../i18n/purchases/bills.ts';
import { employmentText } from '../../i18n/work/absences.ts';
import type { Choice } from '../core/cell.ts';
import { dayColumn, optionColumn, statusColumn, textColumn, unsorted } from '../core/columns.ts';
import { asFilter, idColumn, stampColumns, supplierField } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { roleCell } from '../people/roles.ts';
import { bankColumns, bankFields } from '../reference/bank-details.ts';

const statuses: readonly Choice[] = [
  { value: UserStatus.pending, name: 'pending', label: userText.pending, tone: 'warning' },
  { value: UserStatus.active, name: 'active', label: userText.active, tone: 'success' },
  { value: UserStatus.inactive, name: 'inactive', label: userText.inactive, tone: 'neutral' },
  { value: UserStatus.deleted, name: 'deleted', label: userText.deleted, tone: 'danger' },
];

/** What stands for a photo in a terminal. */
export function initialsOf({ fullname }: Pick<User, 'fullname'>): string {
  const letters = fullname.match(/(?<!\S)\p{L}\p{M}*/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

const roleField: Field = {
  name: 'role',
  label: roleText.labels.one,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'roles.options' }),
  titleOf: roleTitle,
};

export const languageField: Field = {
  name: 'language',
  label: languageText.labels.one,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'languages.options' }),
  prefill: 'first',
};

const identity = { kind: 'text', required: true, readOnlyOnUpdate: true, notDuplicated: true } as const;

export const identityFields: readonly Field[] = [
  { name: 'username', label: commonText.username, ...identity },
  { name: 'email', label: commonText.email, ...identity, hint: userText.emailHint },
  { name: 'firstname', label: commonText.firstname, kind: 'text', required: true },
  { name: 'lastname', label: commonText.lastname, kind: 'text', required: true },
];

export const photoField: Field = {
  name: 'photo',
  label: userText.photo,
  kind: 'image',
  hint: userText.imageHint,
  notDuplicated: true,
};

export const users: Resource<User> = {
  noun: 'user',
  area: 'users',
  labels: userText.labels,
  route: siteMap.users.route,
  recordRoutes: ['/settings/user'],
  columns: [
    idColumn,
    textColumn('username', commonText.username, 1),
    textColumn('fullname', userText.fullname, 2),
    { key: 'photo', label: userText.photo, priority: 4, cell: (row) => row.photo && initialsOf(row) },
    textColumn('email', commonText.email, 3),
    { ...optionColumn('role', roleText.labels.one, 1), cell: (row) => roleCell(row.role.label) },
    statusColumn(statuses),
    ...stampColumns,
    { key: 'uid', label: commonText.uid, priority: 'pipe', cell: (row) => row.uid },
    { key: 'language', label: languageText.labels.one, priority: 'pipe', cell: (row) => row.language.code },
    unsorted(optionColumn('supplier', employmentText.supplier, 'pipe')),
    unsorted(dayColumn('starts', employmentText.starts, 'pipe')),
    unsorted(dayColumn('ends', employmentText.ends, 'pipe')),
    ...bankColumns,
  ],
  statuses,
  filters: [asFilter(roleField)],
  instantSearch: true,
  fields: [
    ...identityFields,
    roleField,
    languageField,
    {
      name: 'status',
      label: commonText.status,
      kind: 'choice',
      choices: statuses,
      required: true,
      notDuplicated: true,
      initial: () => UserStatus.pending,
    },
    photoField,
    { ...supplierField, label: employmentText.supplier, hint: employmentText.supplierHint, required: false },
    { name: 'starts', label: employmentText.starts, kind: 'day', notDuplicated: true },
    { name: 'ends', label: employmentText.ends, kind: 'day', hint: employmentText.endsHint, notDuplicated: true },
    ...bankFields(billText.personIbanHint),
  ],
  actions: [
    {
      name: 'generate-password',
      key: 'p',
      label: userText.resetPassword,
      endpoint: 'users.generatePassword',
      confirm: userText.confirmReset,
      startsOnNo: true,
      done: userText.passwordReset,
      answers: 'record',
      example: 'user generate-password nadia',
    },
  ],
  overview: async (user, reader) =>
    (await import('../work/consultant-page.ts')).userOverview(user, statusColumn(statuses).cell(user), reader),
  page: { table: 'users', related: ['timesheet', 'absence', 'claim'].map((noun) => ({ noun, by: 'consultant' })) },
  example: '--username nadia --email nadia@example.com --firstname Nadia --lastname Morel --role consultant',
  nameOf: (row) => row.username,
};
