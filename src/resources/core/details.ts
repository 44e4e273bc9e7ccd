import type { Invoice } from '../../api/areas/sales/invoices.ts';
import type { Agreement } from '../../api/areas/work/agreements.ts';
import type { Timesheet } from '../../api/areas/work/timesheets.ts';
import type { Client } from '../../client/client.ts';
import { dayIn } from '../../domain/calendar.ts';
import { decimal, exact } from '../../domain/money.ts';
import { AgreementStatus } from '../../domain/statuses.ts';
import { importColumnText as words } from '../../i18n/admin/import-columns.ts';
import { importScreenText } from '../../i18n/admin/import-screens.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billText } from '../../i18n/purchases/bills.ts';
import { customerTermsText } from '../../i18n/reference/customer-terms.ts';
import type { Text } from '../../i18n/text.ts';
import { invoiceStatuses } from '../sales/invoices.ts';
import { type Cell, cell } from './cell.ts';
import type { Column } from './resource.ts';

/** What a list's row does not hold of a record, as rows that an import reads back. */
export interface Detail {
  /** The command's verb. */
  readonly name: string;
  readonly label: Text;
  readonly columns: readonly Pick<Column<never>, 'key' | 'label' | 'priority'>[];
  rowsOf(client: Client, id: number): Promise<Cell[][]>;
}

type InvoiceLine = { readonly invoice: Invoice; readonly line: Invoice['services'][number] };
type SoldService = { readonly agreement: Agreement; readonly service: Agreement['services'][number] };
type WorkedDay = { readonly timesheet: Timesheet; readonly entry: Timesheet['entries'][number] };

/** An ordinary tax goes by its rate, which any company's books can read. An exemption goes by its name. */
function taxCell(tax: InvoiceLine['line']['tax']): Cell {
  if (!tax) return null;
  return tax.category === 'S' || tax.category === 'Z' ? `${decimal(tax.value2)}%` : tax.label;
}

/** Credit notes and write-offs count as paid, so that the amount due stays what it is. */
function settledOf({ invoice: { total, amountDue, currency } }: InvoiceLine): Cell {
  return cell.money(exact(total).minus(amountDue).toNumber(), currency);
}

const lineColumns: readonly Column<InvoiceLine>[] = [
  { key: 'number', label: commonText.number, priority: 1, cell: ({ invoice }) => invoice.invoiceNumber },
  { key: 'customer', label: commonText.customer, priority: 2, cell: ({ invoice }) => cell.option(invoice.customer) },
  { key: 'issuedate', label: words.issueDate, priority: 3, cell: ({ invoice }) => cell.day(invoice.issuedate) },
  { key: 'duedate', label: words.dueDate, priority: 5, cell: ({ invoice }) => cell.day(invoice.duedate) },
  { key: 'name', label: words.lineName, priority: 1, cell: ({ line }) => line.name },
  { key: 'quantity', label: commonText.quantity, priority: 1, cell: ({ line }) => cell.number(line.quantity) },
  { key: 'price', label: commonText.price, priority: 1, cell: ({ line }) => cell.number(line.price) },
  { key: 'tax', label: commonText.tax, priority: 2, cell: ({ line }) => taxCell(line.tax) },
  {
    key: 'status',
    label: commonText.status,
    priority: 4,
    cell: ({ invoice }) => cell.choice(invoiceStatuses, invoice.status),
  },
  ...(
    [
      ['paidBefore', words.paidBefore, settledOf],
      ['invoiceTotal', words.invoiceTotal, ({ invoice }) => cell.money(invoice.total, invoice.currency)],
      ['discount', words.discount, ({ invoice }) => cell.money(invoice.discount, invoice.currency)],
      ['reference', commonText.reference, ({ line }) => line.reference],
      ['unit', words.unit, ({ line }) => line.unit],
      ['orderNumber', commonText.orderNumber, ({ invoice }) => invoice.orderNumber],
      ['category', commonText.category, ({ invoice }) => cell.option(invoice.category)],
      ['currency', commonText.currency, ({ invoice }) => cell.option(invoice.currency)],
      ['exchangeRate', words.exchangeRate, ({ invoice }) => cell.number(invoice.exchangeRate)],
      ['serviceStart', words.serviceStart, ({ invoice }) => cell.day(invoice.serviceStart)],
      ['serviceEnd', words.serviceEnd, ({ invoice }) => cell.day(invoice.serviceEnd)],
      ['notes', commonText.notes, ({ invoice }) => invoice.notes],
    ] satisfies [string, Text, (row: InvoiceLine) => Cell][]
  ).map(([key, label, cellOf]): Column<InvoiceLine> => ({ key, label, priority: 'pipe', cell: cellOf })),
];

const dayColumns: readonly Column<WorkedDay>[] = [
  { key: 'number', label: commonText.number, priority: 2, cell: ({ timesheet }) => timesheet.number },
  {
    key: 'date',
    label: commonText.date,
    priority: 1,
    cell: ({ timesheet, entry }) => cell.day(dayIn(timesheet.month, entry.dayOfMonth)),
  },
  {
    key: 'customer',
    label: commonText.customer,
    priority: 1,
    cell: ({ timesheet }) => cell.option(timesheet.customer),
  },
  {
    key: 'consultant',
    label: commonText.consultant,
    priority: 3,
    cell: ({ timesheet }) => cell.option(timesheet.consultant),
  },
  { key: 'agreement', label: commonText.agreement, priority: 4, cell: ({ entry }) => cell.option(entry.agreement) },
  { key: 'service', label: words.service, priority: 1, cell: ({ entry }) => cell.option(entry.service) },
  { key: 'days', label: commonText.days, priority: 1, cell: ({ entry }) => cell.number(entry.day) },
  { key: 'notes', label: commonText.notes, priority: 'pipe', cell: ({ timesheet }) => timesheet.notes },
  { key: 'unit', label: words.unit, priority: 'pipe', cell: ({ entry }) => entry.unit },
];

const serviceColumns: readonly Column<SoldService>[] = (
  [
    ['number', commonText.number, 1, ({ agreement }) => agreement.number],
    ['customer', commonText.customer, 1, ({ agreement }) => cell.option(agreement.customer)],
    ['start', words.start, 3, ({ agreement }) => cell.day(agreement.start)],
    ['end', words.end, 3, ({ agreement }) => cell.day(agreement.end)],
    ['service', words.service, 1, ({ service }) => service.name],
    ['quantity', commonText.quantity, 2, ({ service }) => cell.number(service.quantity)],
    ['salePrice', words.salePrice, 1, ({ service }) => cell.number(service.salePrice)],
    ['purchasePrice', words.purchasePrice, 4, ({ service }) => cell.number(service.purchasePrice)],
    ['tax', commonText.tax, 4, ({ service }) => taxCell(service.customerTax)],
    ['consultant', commonText.consultant, 4, ({ service }) => cell.option(service.consultant)],
    ['supplier', words.supplier, 'pipe', ({ agreement }) => cell.option(agreement.supplier)],
    ['orderNumber', commonText.orderNumber, 'pipe', ({ agreement }) => agreement.orderNumber],
    ['kind', words.kind, 'pipe', ({ service }) => service.kind],
    ['unit', words.unit, 'pipe', ({ service }) => service.unit],
    ['every', words.every, 'pipe', ({ service }) => service.every],
    ['ahead', words.ahead, 'pipe', ({ service }) => String(service.ahead)],
    ['status', commonText.status, 'pipe', ({ agreement }) => Object.keys(AgreementStatus)[agreement.status] ?? ''],
    ['reference', commonText.reference, 'pipe', ({ service }) => service.reference],
    ['terms', customerTermsText.terms, 'pipe', ({ agreement }) => agreement.terms],
    ['currency', commonText.currency, 'pipe', ({ agreement }) => cell.option(agreement.currency)],
    ['category', commonText.category, 'pipe', ({ agreement }) => cell.option(agreement.customerCategory)],
    ['supplierTax', words.supplierTax, 'pipe', ({ service }) => taxCell(service.supplierTax)],
    ['supplierCategory', words.supplierCategory, 'pipe', ({ agreement }) => cell.option(agreement.supplierCategory)],
    ['notes', commonText.notes, 'pipe', ({ agreement }) => agreement.notes],
    ['purchaseCurrency', billText.purchaseCurrency, 'pipe', ({ agreement }) => cell.option(agreement.purchaseCurrency)],
  ] satisfies [string, Text, Column<never>['priority'], (row: SoldService) => Cell][]
).map(([key, label, priority, cellOf]) => ({ key, label, priority, cell: cellOf }));

/** By noun. */
export const details: Readonly<Record<string, Detail>> = {
  invoice: {
    name: 'lines',
    label: importScreenText.invoiceLines,
    columns: lineColumns,
    async rowsOf(client, id) {
      const invoice = await client.call('invoices.get', { id });
      return invoice.services.map((line) => lineColumns.map((column) => column.cell({ invoice, line })));
    },
  },
  agreement: {
    name: 'services',
    label: importScreenText.agreementServices,
    columns: serviceColumns,
    async rowsOf(client, id) {
      const agreement = await client.call('agreements.get', { id });
      return agreement.services.map((service) => serviceColumns.map((column) => column.cell({ agreement, service })));
    },
  },
  timesheet: {
    name: 'days',
    label: importScreenText.timesheetDays,
    columns: dayColumns,
    async rowsOf(client, id) {
      const timesheet = await client.call('timesheets.get', { id });
      return timesheet.entries.map((entry) => dayColumns.map((column) => column.cell({ timesheet, entry })));
    },
  },
};
