import type { Agreement, AgreementRow } from '../../api/areas/work/agreements.ts';
import { siteMap } from '../../api/site-map.ts';
import { addDays, addYears } from '../../domain/calendar.ts';
import { unlessForbidden } from '../../domain/problem.ts';
import { AgreementStatus } from '../../domain/statuses.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billText } from '../../i18n/purchases/bills.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { agreementText } from '../../i18n/work/agreements.ts';
import { type Choice, cell } from '../core/cell.ts';
import { dayColumn, moneyColumn, optionColumn, textColumn } from '../core/columns.ts';
import {
  asFilter,
  categoryField,
  chosen,
  consultantField,
  currencyField,
  customerField,
  idColumn,
  notesField,
  stampColumns,
  supplierField,
  taxField,
} from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';
import { agreementTermsField } from '../reference/customer-terms.ts';
import { nameField } from '../reference/fields.ts';
import { customerTax, linesWithCustomerTax } from '../reference/proposed-terms.ts';
import {
  quoteActions,
  quoteColumns,
  quoteFields,
  quoteFilter,
  statusWithQuote,
  unlessDeclined,
  wasAnswered,
} from '../sales/quotes.ts';
import { copyOfAgreement } from './agreement-copy.ts';
import { consultantLinks } from './consultant-links.ts';
import { changeRate, renew } from './deal-actions.ts';
import { kindFields, milestonesField } from './deal-fields.ts';
import { depositAction } from './deposit-action.ts';
import { generateInvoices } from './generate-invoices.ts';

export const agreementStatuses: readonly Choice[] = [
  { value: AgreementStatus.draft, name: 'draft', label: commonText.draft, tone: 'neutral' },
  { value: AgreementStatus.active, name: 'active', label: agreementText.active, tone: 'success' },
  { value: AgreementStatus.closed, name: 'closed', label: agreementText.closed, tone: 'info' },
];

const serviceFields: readonly Field[] = [
  nameField,
  ...kindFields,
  { name: 'quantity', label: commonText.quantity, kind: 'decimal', required: true, initial: () => 1 },
  { name: 'salePrice', label: agreementText.salePrice, kind: 'decimal', required: true, initial: () => 0 },
  { name: 'purchasePrice', label: agreementText.purchasePrice, kind: 'decimal', required: true, initial: () => 0 },
  { ...taxField, name: 'customerTax', label: agreementText.customerTax, propose: customerTax },
  { ...taxField, name: 'supplierTax', label: agreementText.supplierTax, visible: (values) => !values.inHouse },
  consultantField,
  { name: 'reference', label: commonText.reference, kind: 'text' },
];

/** A firm that has no supplier yet does the work itself. */
async function hasNoSupplier(form: Values, { client }: Services): Promise<boolean> {
  const suppliers = await unlessForbidden(client.call('contacts.options', { roleName: 'ROLE_SUPPLIER' }));
  return form.supplier === undefined && suppliers?.length === 0;
}

const fields: readonly Field[] = [
  {
    ...customerField,
    onChange: async (values, services) => {
      const id = chosen(values, 'customer');
      if (id === undefined) return {};
      const { currency } = await services.client.call('contacts.get', { id });
      return { currency, ...(await linesWithCustomerTax(values, services, 'customerTax')) };
    },
  },
  { ...categoryField('credit'), name: 'customerCategory', label: agreementText.customerCategory },
  {
    name: 'inHouse',
    label: agreementText.inHouse,
    kind: 'switch',
    hint: agreementText.inHouseHint,
    propose: hasNoSupplier,
  },
  { ...supplierField, visible: (values) => !values.inHouse },
  {
    ...categoryField('debit'),
    name: 'supplierCategory',
    label: agreementText.supplierCategory,
    visible: (values) => !values.inHouse,
  },
  currencyField,
  {
    name: 'number',
    label: commonText.number,
    kind: 'number',
    notDuplicated: true,
    series: { endpoint: 'settings.agreement' },
    datedBy: 'start',
  },
  { name: 'orderNumber', label: commonText.orderNumber, kind: 'text', notDuplicated: wasAnswered },
  { name: 'start', label: commonText.start, kind: 'day', required: true, initial: (globals) => globals.today },
  {
    name: 'end',
    label: commonText.end,
    kind: 'day',
    required: true,
    initial: ({ today }) => addDays(addYears(today, 1), -1),
  },
  {
    name: 'status',
    label: commonText.status,
    kind: 'choice',
    choices: agreementStatuses,
    required: true,
    hint: agreementText.statusHint,
    // A copy has services already, and starts here only if its original was a quote.
    propose: async ({ services }) => (services ? AgreementStatus.draft : AgreementStatus.active),
    notDuplicated: wasAnswered,
  },
  {
    name: 'services',
    flag: 'service',
    label: agreementText.services,
    kind: 'lines',
    required: true,
    fields: serviceFields,
    deletions: 'servicesToDelete',
  },
  milestonesField,
  agreementTermsField,
  ...quoteFields,
  notesField,
  {
    name: 'attachments',
    flag: 'attach',
    label: commonText.attachments,
    kind: 'attachments',
    deletions: 'attachmentsToDelete',
  },
  {
    ...asFilter(currencyField),
    name: 'purchaseCurrency',
    label: billText.purchaseCurrency,
    hint: billText.purchaseCurrencyHint,
  },
];

export const agreements: Resource<AgreementRow> = {
  noun: 'agreement',
  area: 'agreements',
  labels: agreementText.labels,
  route: siteMap.agreements.route,
  recordRoutes: ['/business/agreement'],
  columns: [
    idColumn,
    textColumn('number', commonText.number, 1),
    optionColumn('customer', commonText.customer, 1),
    optionColumn('supplier', commonText.supplier, 3),
    dayColumn('start', commonText.start, 3),
    dayColumn('end', commonText.end, 2),
    moneyColumn('total', invoiceText.amount),
    statusWithQuote(agreementStatuses),
    { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
    ...stampColumns,
    ...quoteColumns,
  ],
  statuses: agreementStatuses,
  ranges: true,
  filters: [asFilter(customerField), asFilter(supplierField), quoteFilter],
  instantSearch: true,
  fields,
  actions: [
    ...quoteActions,
    unlessDeclined(generateInvoices('agreements.generateInvoices', 'agreement generate-invoices AGR-00001')),
    depositAction,
    changeRate,
    renew(agreementStatuses),
  ],
  links: ({ customer, supplier, services }: Agreement) => [
    ...linksTo('customer', customer),
    ...linksTo('supplier', supplier),
    ...consultantLinks(...services.map(({ consultant }) => consultant)),
  ],
  overview: async (agreement: Agreement, reader) =>
    (await import('./agreement-page.ts')).agreementOverview(agreement, reader),
  page: {
    table: 'agreements',
    related: ['invoice', 'timesheet', 'supplier-payment'].map((noun) => ({ noun, by: 'agreement' })),
  },
  example:
    "--customer lumen --supplier okapi --start 2026-09-01 --end 2027-08-31 --status active --service 'name=Data engineer;quantity=210;sale-price=650;purchase-price=520;customer-tax=20%'",
  nameOf: (row) => row.number,
  asCopied: copyOfAgreement,
};
