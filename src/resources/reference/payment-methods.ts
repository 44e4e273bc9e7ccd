import type { Output } from '../../api/index.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText as words } from '../../i18n/reference/lists.ts';
import { textColumn, unsorted } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';
import { nameField } from './fields.ts';

export const paymentMethods: Resource<Output<'paymentMethods.get'>> = {
  noun: 'payment-method',
  area: 'paymentMethods',
  labels: words.paymentMethods,
  route: siteMap.paymentMethods.route,
  recordRoutes: ['/business/payment'],
  columns: [idColumn, textColumn('name', commonText.name, 1), textColumn('iso', words.iso, 1), unsorted(enabledColumn)],
  statuses: enabledChoices,
  fields: [nameField, { name: 'iso', label: words.iso, kind: 'text', required: true }, enabledField],
  example: "--name 'Bill of exchange' --iso LCR",
  nameOf: (row) => row.name,
};
