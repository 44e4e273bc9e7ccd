import type { Output } from '../../api/index.ts';
import { siteMap } from '../../api/site-map.ts';
import { vatCategories } from '../../domain/documents/totals.ts';
import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText as words } from '../../i18n/reference/lists.ts';
import { type Choice, cell } from '../core/cell.ts';
import { textColumn } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';
import { accountCodeField, nameField } from './fields.ts';

const choices: readonly Choice[] = vatCategories.map((value) => ({
  value,
  name: value,
  label: words.vatCategories[value],
}));

export const taxes: Resource<Output<'taxes.get'>> = {
  noun: 'tax',
  area: 'taxes',
  labels: words.taxes,
  route: siteMap.taxes.route,
  recordRoutes: ['/business/tax'],
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    { key: 'rate', label: words.taxRate, sort: 'rate', priority: 1, cell: (row) => cell.percent(row.rate) },
    enabledColumn,
    { key: 'category', label: words.vatCategory, priority: 3, cell: (row) => cell.choice(choices, row.category) },
  ],
  statuses: enabledChoices,
  fields: [
    nameField,
    { name: 'rate', label: words.taxRate, kind: 'decimal', required: true, percent: {} },
    { name: 'category', label: words.vatCategory, kind: 'choice', choices, hint: words.vatCategoryHint },
    { name: 'reason', label: words.exemptionReason, kind: 'text', hint: words.exemptionReasonHint },
    accountCodeField,
    enabledField,
  ],
  example: "--name 'VAT 8.5%' --rate 8.5",
  nameOf: (row) => row.name,
};
