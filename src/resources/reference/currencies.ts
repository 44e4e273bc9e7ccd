import type { Output } from '../../api/index.ts';
import { siteMap } from '../../api/site-map.ts';
import { formatMoney } from '../../domain/display.ts';
import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText as words } from '../../i18n/reference/lists.ts';
import { type Choice, cell } from '../core/cell.ts';
import { textColumn } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { defaultColumn, defaultField, nameField } from './fields.ts';

const sides: readonly Choice[] = [
  { value: 'left', name: 'left', label: words.left },
  { value: 'right', name: 'right', label: words.right },
];

const marks: readonly Choice[] = [
  { value: '.', name: 'point', label: words.point },
  { value: ',', name: 'comma', label: words.comma },
];

const separators: readonly Choice[] = [
  ...marks,
  { value: ' ', name: 'space', label: words.space },
  { value: "'", name: 'apostrophe', label: words.apostrophe },
];

/** A new currency starts out written as the default one is. */
function formatField(name: 'symbolPosition' | 'decimalMark' | 'thousandSeparator', choices: readonly Choice[]): Field {
  return {
    name,
    label: words[name],
    kind: 'choice',
    choices,
    required: true,
    initial: ({ currency }) => currency[name],
  };
}

export const currencies: Resource<Output<'currencies.get'>> = {
  noun: 'currency',
  area: 'currencies',
  labels: words.currencies,
  route: siteMap.currencies.route,
  recordRoutes: ['/business/currency'],
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    textColumn('code', words.code, 1),
    { key: 'rate', label: words.exchangeRate, sort: 'rate', priority: 1, cell: (row) => cell.number(row.rate) },
    { key: 'precision', label: words.precision, priority: 5, cell: (row) => cell.number(row.precision) },
    { key: 'symbol', label: words.symbol, priority: 5, cell: (row) => row.symbol },
    { key: 'example', label: words.example, priority: 2, cell: (row) => formatMoney('1234', row) },
    defaultColumn,
    enabledColumn,
  ],
  statuses: enabledChoices,
  fields: [
    nameField,
    { name: 'code', label: words.code, kind: 'text', required: true },
    { name: 'rate', label: words.exchangeRate, kind: 'decimal', required: true, hint: words.exchangeRateHint },
    { name: 'precision', label: words.precision, kind: 'integer', required: true, initial: () => 2 },
    { name: 'symbol', label: words.symbol, kind: 'text', required: true },
    formatField('symbolPosition', sides),
    formatField('decimalMark', marks),
    formatField('thousandSeparator', separators),
    defaultField,
    enabledField,
  ],
  example:
    "--name 'US dollar' --code USD --rate 1.08 --precision 2 --symbol '$' --symbol-position left --decimal-mark point --thousand-separator comma",
  nameOf: (row) => row.code,
};
