import type { BillRow, SupplierBill } from '../../api/areas/purchases/bills.ts';
import { siteMap } from '../../api/site-map.ts';
import { paymentNouns } from '../../domain/purchases/payments.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billRuleText, billText as words } from '../../i18n/purchases/bills.ts';
import { runText } from '../../i18n/purchases/runs.ts';
import type { Text } from '../../i18n/text.ts';
import { cell } from '../core/cell.ts';
import { dayColumn, optionColumn, statusColumn, textColumn, unsorted } from '../core/columns.ts';
import {
  asFilter,
  categoryField,
  chosen,
  currencyField,
  dateField,
  idColumn,
  notesField,
  stampColumns,
  supplierField,
  taxField,
} from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import { linksTo } from '../core/overview.ts';
import type { Column, Resource } from '../core/resource.ts';
import { billActions } from './bill-actions.ts';
import { billKindChoices, billStatusCell, billStatusChoices, signedCell } from './bill-cells.ts';

export const providerField: Field = {
  ...supplierField,
  label: words.supplier,
  kind: 'reference',
  options: () => ({ endpoint: 'contacts.options', input: { providers: true } }),
};

const agreementField: Field = {
  name: 'agreement',
  label: commonText.agreement,
  kind: 'reference',
  options: () => ({ endpoint: 'agreements.options' }),
};

async function fromSupplier(values: Values, { client }: Services): Promise<Values> {
  const id = chosen(values, 'supplier');
  if (id === undefined) return {};
  const { currency, vatOnDebits } = await client.call('contacts.get', { id });
  return { currency, vatOnDebits };
}

function amountColumn(
  key: 'net' | 'vat' | 'total' | 'amountDue' | 'expected',
  label: Text,
  priority: Column<never>['priority'],
): Column<BillRow> {
  return {
    key,
    label,
    priority,
    sort: key === 'vat' || key === 'expected' ? undefined : key,
    cell: (row) => signedCell(row, row[key]),
  };
}

/** What the supplier billed stays as its file gives it, and as it was approved. */
function isFixed({ imported, bookedOn }: Values): boolean {
  return Boolean(imported || bookedOn);
}

const stated = { kind: 'decimal', hint: words.statedHint, notDuplicated: true, readOnlyOnUpdate: isFixed } as const;

export const bills: Resource<BillRow> = {
  noun: 'bill',
  area: 'bills',
  labels: words.labels,
  route: siteMap.bills.route,
  columns: [
    idColumn,
    textColumn('number', commonText.number, 1),
    optionColumn('supplier', words.supplier, 1),
    dayColumn('date', commonText.date, 3),
    dayColumn('duedate', words.dueDate, 2),
    amountColumn('net', words.net, 4),
    amountColumn('vat', words.vat, 'pipe'),
    amountColumn('total', commonText.total, 1),
    { ...statusColumn(billStatusChoices), cell: billStatusCell },
    amountColumn('amountDue', words.amountDue, 3),
    amountColumn('expected', words.expected, 'pipe'),
    {
      key: 'difference',
      label: words.difference,
      priority: 3,
      cell: ({ difference, currency }) => (difference === null ? null : cell.money(difference, currency)),
    },
    { key: 'kind', label: commonText.type, priority: 'pipe', cell: (row) => cell.choice(billKindChoices, row.kind) },
    unsorted(optionColumn('currency', commonText.currency, 'pipe')),
    unsorted(optionColumn('agreement', commonText.agreement, 5)),
    {
      key: 'month',
      label: commonText.month,
      sort: 'month',
      priority: 5,
      cell: ({ month }) => month && cell.month(month),
    },
    unsorted(optionColumn('run', runText.labels.one, 'pipe')),
    ...stampColumns,
  ],
  statuses: billStatusChoices,
  ranges: true,
  filters: [
    asFilter(providerField),
    agreementField,
    { name: 'month', label: commonText.month, kind: 'month' },
    { name: 'kind', label: commonText.type, kind: 'choice', choices: billKindChoices },
  ],
  instantSearch: true,
  fields: [
    { ...providerField, onChange: fromSupplier, readOnlyOnUpdate: isFixed },
    {
      name: 'number',
      label: commonText.number,
      kind: 'text',
      required: true,
      hint: words.numberHint,
      notDuplicated: true,
      readOnlyOnUpdate: isFixed,
    },
    { ...dateField, readOnlyOnUpdate: isFixed },
    {
      name: 'services',
      flag: 'line',
      label: words.lines,
      kind: 'lines',
      required: true,
      visible: (values) => !isFixed(values),
      fields: [
        { name: 'name', label: commonText.name, kind: 'text', required: true },
        { name: 'quantity', label: commonText.quantity, kind: 'decimal', required: true, initial: () => 1 },
        { name: 'price', label: commonText.price, kind: 'decimal', required: true, initial: () => 0 },
        taxField,
      ],
    },
    {
      name: 'attachment',
      flag: 'attach',
      label: words.original,
      kind: 'attachment',
      notDuplicated: true,
      readOnlyOnUpdate: ({ imported }) => imported === true,
    },
    { name: 'duedate', label: words.dueDate, kind: 'day', hint: words.dueDateHint, notDuplicated: true },
    agreementField,
    { name: 'month', label: commonText.month, kind: 'month', hint: words.monthHint, notDuplicated: true },
    {
      name: 'kind',
      label: commonText.type,
      kind: 'choice',
      choices: billKindChoices,
      initial: () => 'bill',
      readOnlyOnUpdate: isFixed,
    },
    {
      name: 'corrects',
      label: words.corrects,
      kind: 'reference',
      hint: words.correctsHint,
      notDuplicated: true,
      visible: (values) => chosen(values, 'kind') === 'credit',
      options: (values) => ({ endpoint: 'bills.options', input: { supplier: chosen(values, 'supplier') } }),
    },
    { ...currencyField, readOnlyOnUpdate: isFixed },
    { name: 'vat', label: words.vat, ...stated },
    { name: 'total', label: commonText.total, ...stated },
    { name: 'prepaid', label: words.prepaid, ...stated, hint: undefined },
    asFilter(categoryField('debit')),
    { name: 'orderNumber', label: commonText.orderNumber, kind: 'text' },
    { name: 'iban', label: words.iban, kind: 'text', hint: words.ibanHint, notDuplicated: true },
    { name: 'reference', label: commonText.reference, kind: 'text', hint: words.referenceHint, notDuplicated: true },
    { name: 'goods', label: words.goods, kind: 'switch', hint: words.goodsHint },
    { name: 'vatOnDebits', label: words.onDebits, kind: 'switch' },
    notesField,
  ],
  actions: billActions,
  links: ({ supplier, supplierKind, agreement, corrects, run, settlements }: SupplierBill) => [
    ...linksTo(supplierKind, supplier),
    ...linksTo('agreement', agreement),
    ...linksTo('bill', corrects, ...settlements.map(({ against }) => against)),
    ...linksTo('payment-run', run),
    ...settlements.flatMap(({ payment }) => (payment ? linksTo(paymentNouns[payment.kind], payment) : [])),
  ],
  overview: async (bill: SupplierBill, reader) => (await import('./bill-page.ts')).billOverview(bill, reader),
  page: { table: 'bills', related: [] },
  example:
    "--supplier okapi --number F-2026-11 --date 2026-11-30 --line 'name=Data engineer;quantity=19.5;price=520;tax=20%'",
  nameOf: ({ number }) => number,
  locked: ({ status }, verb) =>
    verb === 'delete' && (status === 'approved' || status === 'paid') ? billRuleText.locked : undefined,
};
