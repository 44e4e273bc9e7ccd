import type { Invoice, InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { siteMap } from '../../api/site-map.ts';
import { DiscountType } from '../../domain/documents/totals.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { ledgerText } from '../../i18n/books/ledger.ts';
import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText } from '../../i18n/reference/lists.ts';
import { depositRuleText, depositText } from '../../i18n/sales/deposits.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { verbatim } from '../../i18n/text.ts';
import { type Cell, type Choice, cell } from '../core/cell.ts';
import { dayColumn, moneyColumn, optionColumn, statusColumn } from '../core/columns.ts';
import {
  asFilter,
  categoryField,
  chosen,
  currencyField,
  customerField,
  idColumn,
  notesField,
  taxField,
} from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';
import { nameField } from '../reference/fields.ts';
import {
  customerTax,
  dueDateTyped,
  followingDueDate,
  linesWithCustomerTax,
  proposedDueDate,
} from '../reference/proposed-terms.ts';
import { invoiceActions } from './invoice-actions.ts';
import { platformColumn, platformFilter } from './platform-status.ts';

export const invoiceStatuses: readonly Choice[] = [
  { value: InvoiceStatus.draft, name: 'draft', label: commonText.draft, tone: 'neutral' },
  { value: InvoiceStatus.sent, name: 'sent', label: invoiceText.sent, tone: 'info' },
  { value: InvoiceStatus.cancelled, name: 'cancelled', label: invoiceText.cancelled, tone: 'neutral' },
  { value: InvoiceStatus.partialPaid, name: 'partial-paid', label: invoiceText.partialPaid, tone: 'warning' },
  { value: InvoiceStatus.paid, name: 'paid', label: invoiceText.paid, tone: 'success' },
  { value: InvoiceStatus.overdue, name: 'overdue', label: invoiceText.overdue, tone: 'danger' },
];

const supplyChoices: readonly Choice[] = [
  { value: 'services', name: 'services', label: invoiceText.services },
  { value: 'goods', name: 'goods', label: invoiceText.goods },
  { value: 'both', name: 'both', label: invoiceText.goodsAndServices },
];

const discountTypes: readonly Choice[] = [
  { value: DiscountType.fixed, name: 'fixed', label: invoiceText.fixed },
  { value: DiscountType.percent, name: 'percent', label: invoiceText.percent },
];

/**
 * One that was given up, or that is in trouble at the platform, reads so under the same code and name. A remainder of
 * less than 1 is no loss.
 */
export function statusesFor({
  writeOff,
  platformStatus,
}: Pick<InvoiceRow, 'writeOff' | 'platformStatus'>): readonly Choice[] {
  if (platformStatus?.nextStep)
    return invoiceStatuses.map((one) => ({ ...one, label: verbatim(platformStatus.label), tone: 'danger' }));
  if (writeOff < 1) return invoiceStatuses;
  return invoiceStatuses.map((one) =>
    one.value === InvoiceStatus.paid ? { ...one, label: ledgerText.writtenOff, tone: 'neutral' } : one,
  );
}

const lineFields: readonly Field[] = [
  { ...nameField, label: invoiceText.lineName },
  { name: 'quantity', label: commonText.quantity, kind: 'decimal', required: true, initial: () => 1 },
  { name: 'price', label: invoiceText.unitPrice, kind: 'decimal', required: true, initial: () => 0 },
  { ...taxField, propose: customerTax },
  { name: 'reference', label: commonText.reference, kind: 'text' },
  // The form has a picker that fills the line at once.
  {
    name: 'item',
    label: referenceDataText.items.one,
    kind: 'reference',
    options: () => ({ endpoint: 'items.options' }),
    visible: () => false,
  },
];

async function fromAgreement(values: Values, services: Services): Promise<Values> {
  const id = chosen(values, 'agreement');
  if (id === undefined) return {};
  const { customer, currency, customerCategory, orderNumber } = await services.client.call('agreements.get', { id });
  const isOtherCustomer = customer.value !== chosen(values, 'customer');
  return {
    customer,
    currency,
    category: customerCategory,
    ...(orderNumber && { orderNumber }),
    ...(await followingDueDate({ ...values, customer }, services)),
    ...(isOtherCustomer && (await linesWithCustomerTax({ ...values, customer }, services, 'tax'))),
  };
}

async function fromCustomer(values: Values, services: Services): Promise<Values> {
  const id = chosen(values, 'customer');
  if (id === undefined) return { agreement: null };
  const { currency } = await services.client.call('contacts.get', { id });
  const [only, another] = await services.client.call('agreements.options', { customer: id });
  const agreement = only && !another ? only : null;
  return {
    currency,
    agreement,
    ...(await linesWithCustomerTax(values, services, 'tax')),
    ...(await (agreement ? fromAgreement : followingDueDate)({ ...values, agreement }, services)),
  };
}

const agreementField: Field = {
  name: 'agreement',
  label: commonText.agreement,
  kind: 'reference',
  required: true,
  options: (values) => ({ endpoint: 'agreements.options', input: { customer: chosen(values, 'customer') } }),
  creates: { noun: 'agreement' },
};

const fields: readonly Field[] = [
  { ...customerField, onChange: fromCustomer },
  { ...agreementField, onChange: fromAgreement },
  currencyField,
  categoryField('credit'),
  {
    name: 'invoiceNumber',
    flag: 'number',
    label: invoiceText.invoiceNumber,
    kind: 'number',
    notDuplicated: true,
    series: { endpoint: 'settings.invoice' },
    datedBy: 'issuedate',
  },
  { name: 'orderNumber', label: commonText.orderNumber, kind: 'text' },
  {
    name: 'issuedate',
    flag: 'date',
    label: invoiceText.invoiceDate,
    kind: 'day',
    required: true,
    notDuplicated: true,
    initial: (globals) => globals.today,
    onChange: followingDueDate,
  },
  {
    name: 'duedate',
    flag: 'due-date',
    label: invoiceText.dueDate,
    kind: 'day',
    required: true,
    notDuplicated: true,
    hint: invoiceText.dueDateHint,
    propose: proposedDueDate,
    onChange: dueDateTyped,
  },
  {
    name: 'services',
    flag: 'line',
    label: invoiceText.lines,
    kind: 'lines',
    required: true,
    fields: lineFields,
    isDerived: ({ deposit }) => Boolean(deposit),
  },
  {
    name: 'discountValue',
    flag: 'discount',
    label: invoiceText.discount,
    kind: 'decimal',
    percent: { discountType: DiscountType.percent },
  },
  {
    name: 'discountType',
    label: invoiceText.discountType,
    kind: 'choice',
    choices: discountTypes,
    initial: () => DiscountType.fixed,
  },
  { name: 'serviceStart', label: invoiceText.serviceStart, kind: 'day', notDuplicated: true },
  { name: 'serviceEnd', label: invoiceText.serviceEnd, kind: 'day', notDuplicated: true },
  {
    name: 'supply',
    label: invoiceText.supply,
    kind: 'choice',
    choices: supplyChoices,
    initial: (globals) => globals.supply,
  },
  notesField,
  { name: 'attachments', flag: 'attach', label: commonText.attachments, kind: 'attachments', notDuplicated: true },
];

/** Only a deposit is named, so that it stands out. */
function kindCell({ kind }: InvoiceRow): Cell {
  return cell.labelled(kind === 'deposit' ? depositText.deposit : verbatim(''), kind);
}

export const invoices: Resource<InvoiceRow> = {
  noun: 'invoice',
  area: 'invoices',
  labels: invoiceText.labels,
  route: siteMap.invoices.route,
  recordRoutes: ['/income/invoice'],
  columns: [
    idColumn,
    { key: 'number', label: commonText.number, sort: 'invoiceNumber', priority: 1, cell: (row) => row.invoiceNumber },
    optionColumn('customer', commonText.customer, 1),
    optionColumn('agreement', commonText.agreement, 4),
    moneyColumn('total', invoiceText.amount),
    dayColumn('issuedate', invoiceText.invoiceDate, 3),
    dayColumn('duedate', invoiceText.dueDate, 2),
    { ...statusColumn(invoiceStatuses), cell: (row) => cell.choice(statusesFor(row), row.status) },
    {
      key: 'amountDue',
      label: invoiceText.amountDue,
      sort: 'amountDue',
      priority: 2,
      cell: (row) => cell.money(row.amountDue, row.currency),
    },
    { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
    { key: 'kind', label: commonText.type, priority: 2, cell: kindCell },
    platformColumn,
  ],
  statuses: invoiceStatuses,
  ranges: true,
  filters: [asFilter(customerField), asFilter(agreementField), platformFilter],
  instantSearch: true,
  fields,
  actions: invoiceActions,
  links: ({ customer, agreement, timesheets, creditNotes, payments, services }: Invoice) => [
    ...linksTo('customer', customer),
    ...linksTo('agreement', agreement),
    ...linksTo('timesheet', ...timesheets),
    ...linksTo('credit-note', ...creditNotes.map(({ id, number }) => ({ value: id, label: number }))),
    ...linksTo('invoice', ...services.map(({ deposit }) => deposit)),
    ...linksTo('account', ...payments.map(({ account }) => account)),
  ],
  overview: async (invoice: Invoice, reader) =>
    (await import('./invoice-overview.ts')).invoiceOverview(invoice, reader),
  example: "--customer lumen --line 'name=Audit;quantity=3;price=900;tax=20%'",
  nameOf: (row) => row.invoiceNumber,
  notCopied: (row) => (row.kind === 'deposit' ? depositRuleText.notCopied({ number: row.invoiceNumber }) : undefined),
  locked: (row) =>
    row.status === InvoiceStatus.draft ? undefined : invoiceText.notDraft({ number: row.invoiceNumber }),
};
