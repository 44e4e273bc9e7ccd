import type { BankRule } from '../../api/areas/books/bank-rules.ts';
import { siteMap } from '../../api/site-map.ts';
import { bankRuleText as words } from '../../i18n/books/bank-rules.ts';
import { statementFieldText } from '../../i18n/books/statement-fields.ts';
import { commonText } from '../../i18n/core/common.ts';
import { optionColumn, textColumn, unsorted } from '../core/columns.ts';
import {
  asFilter,
  categoryField,
  enabledChoices,
  enabledColumn,
  enabledField,
  idColumn,
  taxField,
} from '../core/common.ts';
import type { Resource } from '../core/resource.ts';

export const bankRules: Resource<BankRule> = {
  noun: 'bank-rule',
  area: 'bankRules',
  labels: words.labels,
  route: siteMap.bankRules.route,
  recordRoutes: ['/banking/rule'],
  columns: [
    idColumn,
    textColumn('contains', statementFieldText.contains, 1),
    optionColumn('category', commonText.category, 1),
    unsorted(optionColumn('tax', commonText.tax, 2)),
    unsorted(optionColumn('account', commonText.account, 3)),
    enabledColumn,
  ],
  statuses: enabledChoices,
  instantSearch: true,
  fields: [
    { name: 'contains', label: statementFieldText.contains, kind: 'text', required: true, hint: words.containsHint },
    categoryField('debit'),
    { ...asFilter(taxField), hint: words.taxHint },
    {
      name: 'account',
      label: commonText.account,
      kind: 'reference',
      options: () => ({ endpoint: 'accounts.options' }),
      hint: words.accountHint,
    },
    enabledField,
  ],
  example: "--contains URSSAF --category 'Social charges'",
  nameOf: (row) => row.contains,
};
