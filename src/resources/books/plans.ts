import type { PlannedItem } from '../../api/areas/books/plans.ts';
import { siteMap } from '../../api/site-map.ts';
import { hasDayOfMonth, type PlanFrequency, planFrequencies } from '../../domain/forecast/plans.ts';
import { planText as words } from '../../i18n/books/plans.ts';
import { commonText } from '../../i18n/core/common.ts';
import { dealFieldText } from '../../i18n/work/deal-fields.ts';
import { type Choice, cell } from '../core/cell.ts';
import { dayColumn, moneyColumn, optionColumn, textColumn, unsorted } from '../core/columns.ts';
import { asFilter, enabledChoices, enabledColumn, enabledField, idColumn, taxField } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';
import { providerField } from '../purchases/bills.ts';

const labels = { ...words.frequencies, ...dealFieldText.frequencies };
const frequencies: readonly Choice[] = planFrequencies.map((name) => ({ value: name, name, label: labels[name] }));

export const plans: Resource<PlannedItem> = {
  noun: 'plan',
  area: 'plans',
  labels: words.labels,
  route: siteMap.plans.route,
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    moneyColumn('amount', commonText.amount),
    {
      key: 'every',
      label: dealFieldText.every,
      sort: 'every',
      priority: 1,
      cell: (row) => cell.choice(frequencies, row.every),
    },
    { key: 'day', label: words.day, priority: 'pipe', cell: ({ day }) => (day === null ? null : cell.number(day)) },
    unsorted(dayColumn('next', words.next, 1)),
    unsorted(dayColumn('start', commonText.start, 5)),
    unsorted(dayColumn('end', commonText.end, 4)),
    unsorted(optionColumn('category', commonText.category, 3)),
    unsorted(optionColumn('supplier', providerField.label, 4)),
    unsorted(optionColumn('tax', commonText.tax, 'pipe')),
    enabledColumn,
  ],
  statuses: enabledChoices,
  instantSearch: true,
  empty: words.empty,
  fields: [
    { name: 'name', label: commonText.name, kind: 'text', required: true },
    { name: 'amount', label: commonText.amount, kind: 'decimal', required: true, hint: words.amountHint },
    {
      name: 'every',
      label: dealFieldText.every,
      kind: 'choice',
      choices: frequencies,
      required: true,
      initial: () => 'month',
      onChange: ({ every }) => (hasDayOfMonth(every as PlanFrequency) ? {} : { day: null }),
    },
    {
      name: 'day',
      label: words.day,
      kind: 'integer',
      hint: words.dayHint,
      visible: ({ every }) => hasDayOfMonth(every as PlanFrequency),
    },
    {
      name: 'start',
      label: commonText.start,
      kind: 'day',
      required: true,
      hint: words.startHint,
      initial: ({ today }) => today,
    },
    { name: 'end', label: commonText.end, kind: 'day', visible: ({ every }) => every !== 'once' },
    {
      name: 'category',
      label: commonText.category,
      kind: 'reference',
      options: ({ amount }) => ({
        endpoint: 'categories.options',
        input: { type: Number(amount) > 0 ? 'credit' : 'debit' },
      }),
      hint: words.categoryHint,
    },
    { ...asFilter(providerField), hint: words.categoryHint },
    { ...asFilter(taxField), hint: words.taxHint },
    enabledField,
  ],
  example: '--name Salaries --amount=-62000 --every month --day 28',
  nameOf: (row) => row.name,
};
