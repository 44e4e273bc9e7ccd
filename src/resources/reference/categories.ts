import type { Output } from '../../api/index.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText as words } from '../../i18n/reference/lists.ts';
import { type Choice, cell } from '../core/cell.ts';
import { textColumn } from '../core/columns.ts';
import { asFilter, enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { accountCodeField, nameField } from './fields.ts';

const types: readonly Choice[] = [
  { value: 'debit', name: 'debit', label: words.debit },
  { value: 'credit', name: 'credit', label: words.credit },
];

const typeField: Field = { name: 'type', label: commonText.type, kind: 'choice', choices: types, required: true };

export const categories: Resource<Output<'categories.get'>> = {
  noun: 'category',
  area: 'categories',
  labels: words.categories,
  route: siteMap.categories.route,
  recordRoutes: ['/business/category'],
  columns: [
    idColumn,
    textColumn('reference', commonText.reference, 2),
    textColumn('name', commonText.name, 1),
    { key: 'type', label: commonText.type, sort: 'type', priority: 1, cell: (row) => cell.choice(types, row.type) },
    { key: 'color', label: words.color, priority: 1, cell: (row) => cell.color(row.color) },
    enabledColumn,
    { key: 'accountCode', label: words.accountCode, priority: 5, cell: (row) => row.accountCode },
  ],
  statuses: enabledChoices,
  filters: [asFilter(typeField)],
  fields: [
    { name: 'reference', label: commonText.reference, kind: 'text', required: true },
    nameField,
    typeField,
    { name: 'color', label: words.color, kind: 'color' },
    accountCodeField,
    enabledField,
  ],
  example: "--reference TRAVEL --name Travel --type debit --color '#8250df'",
  nameOf: (row) => row.name,
};
