import type { ContactPayment, Expense, OtherIncome } from '../../api/areas/purchases/payments.ts';
import { siteMap } from '../../api/site-map.ts';
import { ledgerText } from '../../i18n/books/ledger.ts';
import { commonText } from '../../i18n/core/common.ts';
import { paymentText as words } from '../../i18n/purchases/payments.ts';
import { cell } from '../core/cell.ts';
import { dateColumn, moneyColumn, optionColumn, textColumn } from '../core/columns.ts';
import {
  accountAmountField,
  accountField,
  asFilter,
  categoryField,
  chosen,
  currencyField,
  dateField,
  idColumn,
  notesField,
  paymentMethodField,
  supplierField,
} from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import { type Link, linksTo } from '../core/overview.ts';
import type { Column, Resource } from '../core/resource.ts';

export const vatField: Field = { name: 'vat', label: words.vat, kind: 'decimal', hint: words.vatHint };

/** The stored name says nothing to a reader, so the column shows the kind of file. */
const attachmentColumn: Column<Expense> = {
  key: 'attachment',
  label: words.file,
  priority: 3,
  cell: (row) => row.attachment?.split('.').at(-1) ?? null,
};

const pipedColumns: readonly Column<Expense>[] = [
  { key: 'vat', label: words.vat, priority: 'pipe', cell: (row) => cell.money(row.vat, row.currency) },
  { key: 'file', label: commonText.attachment, priority: 'pipe', cell: (row) => row.attachment },
];

const moneyFields: readonly Field[] = [
  { name: 'amount', label: commonText.amount, kind: 'decimal', required: true, hint: words.amountHint },
  vatField,
  dateField,
  categoryField('debit'),
  currencyField,
  accountField,
  accountAmountField,
  paymentMethodField,
  { name: 'reference', label: commonText.reference, kind: 'text' },
  notesField,
  { name: 'attachment', flag: 'attach', label: commonText.attachment, kind: 'attachment', notDuplicated: true },
];

const filters = [asFilter(categoryField('debit')), asFilter(accountField)];

const plainColumns: Resource<Expense | OtherIncome>['columns'] = [
  idColumn,
  dateColumn,
  moneyColumn('amount', commonText.amount),
  optionColumn('category', commonText.category, 1),
  textColumn('notes', commonText.notes, 1),
  textColumn('reference', commonText.reference, 4),
  optionColumn('account', commonText.account, 4),
  optionColumn('currency', commonText.currency, 5),
];

export const expenses: Resource<Expense> = {
  noun: 'expense',
  area: 'expenses',
  labels: words.expenses,
  route: siteMap.expenses.route,
  recordRoutes: ['/payments/expense'],
  columns: [
    ...plainColumns,
    optionColumn('paymentMethod', commonText.paymentMethod, 5),
    attachmentColumn,
    ...pipedColumns,
  ],
  ranges: true,
  filters,
  instantSearch: true,
  fields: moneyFields,
  links: ({ account, claim, bill }) => [
    ...linksTo('account', account),
    ...linksTo('claim', claim),
    ...linksTo('bill', bill),
  ],
  example: "--amount 84.90 --vat 14.15 --notes 'Printer ink' --attach receipt.pdf",
  nameOf: (row) => row.reference || `${row.date} ${row.category.label}`,
};

const incomeCategory: Field = { ...asFilter(categoryField('credit')), required: true };

export const otherIncome: Resource<OtherIncome> = {
  noun: 'other-income',
  area: 'otherIncome',
  labels: ledgerText.income,
  route: siteMap.otherIncome.route,
  columns: [...plainColumns],
  ranges: true,
  filters: [asFilter(incomeCategory), asFilter(accountField)],
  instantSearch: true,
  fields: moneyFields
    .filter((field) => field !== vatField)
    .map((field) =>
      field.name === 'category'
        ? incomeCategory
        : field.name === 'amount'
          ? { ...field, hint: ledgerText.incomeHint }
          : field,
    ),
  links: ({ account }) => linksTo('account', account),
  example: '--amount 41.20 --category Interest',
  nameOf: (row) => row.reference || `${row.date} ${row.category.label}`,
};

function contactColumns(label: Field['label']): Column<ContactPayment>[] {
  return [
    idColumn,
    dateColumn,
    optionColumn('user', label, 1),
    optionColumn('agreement', commonText.agreement, 2),
    moneyColumn('amount', commonText.amount),
    textColumn('reference', commonText.reference, 3),
    optionColumn('account', commonText.account, 4),
    optionColumn('currency', commonText.currency, 5),
    optionColumn('category', commonText.category, 4),
    textColumn('notes', commonText.notes, 5),
    optionColumn('paymentMethod', commonText.paymentMethod, 5),
    attachmentColumn,
    ...pipedColumns,
  ];
}

function contactLinks(noun: string, { user, agreement, account, bill }: ContactPayment): Link[] {
  return [
    ...linksTo(noun, user),
    ...linksTo('agreement', agreement),
    ...linksTo('account', account),
    ...linksTo('bill', bill),
  ];
}

async function fromAgreement(values: Values, { client }: Services): Promise<Values> {
  const id = chosen(values, 'agreement');
  if (id === undefined) return {};
  const { supplier, currency, purchaseCurrency, supplierCategory } = await client.call('agreements.get', { id });
  return supplier ? { user: supplier, currency: purchaseCurrency ?? currency, category: supplierCategory } : {};
}

async function fromSupplier(values: Values, services: Services): Promise<Values> {
  const supplier = chosen(values, 'user');
  if (supplier === undefined) return { agreement: null };
  const [only, another] = await services.client.call('agreements.options', { supplier });
  const agreement = only && !another ? only : null;
  return { agreement, ...(await fromAgreement({ agreement }, services)) };
}

const paidSupplier: Field = { ...supplierField, name: 'user', flag: 'supplier' };

const supplierAgreement: Field = {
  name: 'agreement',
  label: commonText.agreement,
  kind: 'reference',
  required: true,
  options: (values) => ({ endpoint: 'agreements.options', input: { supplier: chosen(values, 'user') } }),
};

export const supplierPayments: Resource<ContactPayment> = {
  noun: 'supplier-payment',
  area: 'supplierPayments',
  labels: words.supplierPayments,
  route: siteMap.supplierPayments.route,
  recordRoutes: ['/payments/supplier', '/payments/payments/suppliers'],
  columns: contactColumns(commonText.supplier),
  ranges: true,
  filters: [asFilter(paidSupplier), asFilter(supplierAgreement), ...filters],
  instantSearch: true,
  fields: [
    { ...paidSupplier, onChange: fromSupplier },
    { ...supplierAgreement, onChange: fromAgreement },
    ...moneyFields,
  ],
  links: (row) => contactLinks('supplier', row),
  example: '--supplier okapi --amount 12168 --vat 2028',
  nameOf: (row) => row.reference || `${row.date} ${row.user.label}`,
};

const paidVendor: Field = {
  name: 'user',
  flag: 'vendor',
  label: commonText.vendor,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'contacts.options', input: { roleName: 'ROLE_VENDOR' } }),
  creates: { noun: 'vendor', named: 'company' },
};

const anyAgreement: Field = { ...supplierAgreement, options: () => ({ endpoint: 'agreements.options' }) };

export const vendorPayments: Resource<ContactPayment> = {
  ...supplierPayments,
  noun: 'vendor-payment',
  area: 'vendorPayments',
  labels: words.vendorPayments,
  route: siteMap.vendorPayments.route,
  recordRoutes: ['/payments/vendor', '/payments/payments/vendors'],
  columns: contactColumns(commonText.vendor),
  filters: [asFilter(paidVendor), asFilter(anyAgreement), ...filters],
  fields: [paidVendor, anyAgreement, ...moneyFields],
  links: (row) => contactLinks('vendor', row),
  example: '--vendor nimbus --agreement AGR-00001 --amount 288 --vat 48',
};
