import type { InvoiceOption } from '../../api/areas/sales/invoices.ts';
import type { Revenue } from '../../api/areas/sales/revenues.ts';
import { siteMap } from '../../api/site-map.ts';
import { ledgerText } from '../../i18n/books/ledger.ts';
import { commonText } from '../../i18n/core/common.ts';
import { creditText } from '../../i18n/sales/credit.ts';
import { revenueText } from '../../i18n/sales/revenues.ts';
import { cell } from '../core/cell.ts';
import { dateColumn, moneyColumn, optionColumn } from '../core/columns.ts';
import {
  accountAmountField,
  accountField,
  asFilter,
  categoryField,
  chosen,
  currencyField,
  customerField,
  dateField,
  idColumn,
  paymentMethodField,
  taxField,
} from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';
import { refundOnAccountAction } from './credit-actions.ts';

async function fromInvoice(values: Values, { client }: Services): Promise<Values> {
  const id = chosen(values, 'invoice');
  if (id === undefined) return {};
  const { invoiceNumber, amountDue, customer, category } = await client.call('invoices.get', { id });
  return { invoice: { value: id, label: invoiceNumber }, amount: amountDue, customer, category };
}

/** What a payment says, once its invoice is known. */
export const paymentFields: readonly Field[] = [
  { name: 'amount', label: commonText.amount, kind: 'decimal', required: true, initial: () => 0 },
  dateField,
  accountField,
  accountAmountField,
  categoryField('credit'),
  paymentMethodField,
  { name: 'reference', label: revenueText.internalReference, kind: 'text' },
  { name: 'description', label: commonText.description, kind: 'long-text' },
  { name: 'attachment', flag: 'attach', label: commonText.attachment, kind: 'attachment', notDuplicated: true },
  { name: 'overpay', label: revenueText.overpay, kind: 'switch', hint: revenueText.overpayHint, initial: () => false },
];

const onAccountField: Field = {
  name: 'onAccount',
  label: creditText.onAccount,
  kind: 'switch',
  hint: creditText.onAccountHint,
  initial: () => false,
};

function isOnAccount({ onAccount }: Values): boolean {
  return onAccount === true || onAccount === 'true';
}

export const revenues: Resource<Revenue> = {
  noun: 'revenue',
  area: 'revenues',
  labels: revenueText.labels,
  route: siteMap.revenues.route,
  recordRoutes: ['/income/revenue'],
  columns: [
    idColumn,
    dateColumn,
    {
      ...optionColumn('invoice', commonText.invoice, 1),
      cell: (row) => row.invoice?.label ?? cell.labelled(creditText.onAccount, ''),
    },
    moneyColumn('amount', commonText.amount),
    optionColumn('customer', commonText.customer, 1),
    optionColumn('category', commonText.category, 3),
    optionColumn('account', commonText.account, 3),
    { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
    { key: 'reference', label: commonText.reference, priority: 5, cell: (row) => row.reference },
    {
      key: 'creditLeft',
      label: creditText.credit,
      priority: 4,
      cell: (row) => (row.creditLeft > 0 ? cell.money(row.creditLeft, row.currency) : null),
    },
  ],
  ranges: true,
  filters: [
    asFilter(customerField),
    asFilter(categoryField('credit')),
    asFilter(accountField),
    asFilter(onAccountField),
  ],
  instantSearch: true,
  fields: [
    { ...customerField, onChange: () => ({ invoice: null, amount: 0 }) },
    {
      name: 'invoice',
      label: commonText.invoice,
      kind: 'reference',
      required: true,
      options: (values) => ({ endpoint: 'invoices.options', input: { customer: chosen(values, 'customer') } }),
      detailOf: ({ amountDue, currency }: InvoiceOption) => cell.money(amountDue, currency),
      onChange: fromInvoice,
      visible: (values) => !isOnAccount(values),
    },
    { ...currencyField, visible: isOnAccount, notDuplicated: (original) => !isOnAccount(original) },
    ...paymentFields.map((field) =>
      field.name === 'overpay' ? { ...field, visible: (values: Values) => !isOnAccount(values) } : field,
    ),
    onAccountField,
    { ...asFilter(taxField), hint: ledgerText.taxHint, visible: isOnAccount },
  ],
  actions: [refundOnAccountAction],
  links: ({ invoice, customer, account }) => [
    ...linksTo('invoice', invoice),
    ...linksTo('customer', customer),
    ...linksTo('account', account),
  ],
  example: '--invoice INV-00001 --amount 5000',
  nameOf: (row) => (row.invoice ?? row.customer).label,
  complete: fromInvoice,
};
