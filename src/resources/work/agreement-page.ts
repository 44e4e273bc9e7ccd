import type { Agreement } from '../../api/areas/work/agreements.ts';
import type { Day } from '../../domain/calendar.ts';
import { formatDecimal } from '../../domain/display.ts';
import { figureText } from '../../i18n/books/figures.ts';
import { commonText } from '../../i18n/core/common.ts';
import { depositText } from '../../i18n/sales/deposits.ts';
import type { Text } from '../../i18n/text.ts';
import { agreementText } from '../../i18n/work/agreements.ts';
import { dealFieldText } from '../../i18n/work/deal-fields.ts';
import { dealText } from '../../i18n/work/deals.ts';
import { unitText } from '../../i18n/work/units.ts';
import { type Cell, type Choice, cell, type Formats, priceCell } from '../core/cell.ts';
import { figure, type Overview, type PageTable, type TableColumn, tableOf } from '../core/overview.ts';
import { agreementTermsField } from '../reference/customer-terms.ts';
import { termsCell } from '../reference/terms-cell.ts';
import { invoiceStatuses } from '../sales/invoices.ts';
import { quoteColumns } from '../sales/quotes.ts';
import { agreementStatuses } from './agreements.ts';
import { isPlainService } from './deal-fields.ts';

type Service = Agreement['services'][number];

const BEFORE_ANSWER = ['validUntil', 'sentOn'];

const milestoneStates: readonly Choice[] = [
  { value: 'waiting', name: 'waiting', label: dealText.waiting, tone: 'neutral' },
  { value: 'planned', name: 'planned', label: dealText.planned, tone: 'info' },
  { value: 'due', name: 'due', label: dealText.due, tone: 'warning' },
  { value: 'reached', name: 'reached', label: dealText.reached, tone: 'warning' },
  { value: 'invoiced', name: 'invoiced', label: dealText.invoiced, tone: 'success' },
];

function stateOf({ invoiced, reachedOn, date }: Agreement['milestones'][number], today: Day): string {
  if (invoiced) return 'invoiced';
  if (reachedOn) return 'reached';
  if (!date) return 'waiting';
  return date <= today ? 'due' : 'planned';
}

function wayOf({ kind, unit, every, ahead }: Service): Text {
  const way = dealText.ways[every ?? (kind === 'fixed' ? kind : unit)];
  return ahead ? dealText.ahead({ way }) : way;
}

/** An agreement of days alone needs no word on kinds and units. */
function servicesTable({ purchaseCurrency, services, currency }: Agreement, { t, globals }: Formats): PageTable {
  const isPlain = services.every(isPlainService);
  const way: TableColumn<Service> = [dealFieldText.kind, 1, (service) => t(wayOf(service))];
  const booked = ({ unit, booked }: Service): Cell =>
    booked === 0 ? null : t(unitText.short[unit]({ total: formatDecimal(booked, globals.currency) }));
  return tableOf(agreementText.services, services, [
    [commonText.id, 1, (service) => cell.id(service.id)],
    [commonText.reference, 5, (service) => service.reference],
    [commonText.name, 1, (service) => service.name],
    ...(isPlain ? [] : [way]),
    [commonText.quantity, 1, (service) => cell.number(service.quantity)],
    isPlain ? [agreementText.booked, 2, (service) => cell.number(service.daysBooked)] : [dealText.booked, 2, booked],
    [agreementText.salePrice, 1, (service) => priceCell(service.salePrice, currency, globals)],
    [
      agreementText.purchasePrice,
      2,
      (service) => priceCell(service.purchasePrice, purchaseCurrency ?? currency, globals),
    ],
    [agreementText.customerTax, 3, ({ customerTax }) => customerTax && cell.percent(customerTax.value2)],
    [agreementText.supplierTax, 4, ({ supplierTax }) => supplierTax && cell.percent(supplierTax.value2)],
    [commonText.consultant, 3, (service) => cell.option(service.consultant)],
  ]);
}

/** Its services, then the changes of rate, the milestones and the deposits that it has. */
export function tablesOf(agreement: Agreement, formats: Formats): PageTable[] {
  const { services, milestones, deposits, currency } = agreement;
  const changes = services.flatMap(({ name, rateChanges }) => rateChanges.map((change) => ({ name, ...change })));
  return [
    servicesTable(agreement, formats),
    tableOf(dealText.rateChanges, changes, [
      [dealText.service, 1, ({ name }) => name],
      [dealFieldText.from, 1, ({ from }) => cell.day(from)],
      [agreementText.salePrice, 1, ({ salePrice }) => priceCell(salePrice, currency, formats.globals)],
      [
        agreementText.purchasePrice,
        2,
        ({ purchasePrice }) => priceCell(purchasePrice, agreement.purchaseCurrency ?? currency, formats.globals),
      ],
    ]),
    tableOf(dealText.milestones, milestones, [
      [commonText.name, 1, ({ name }) => name],
      [dealFieldText.percent, 1, ({ percent }) => cell.percent(percent)],
      [dealText.beforeTax, 1, ({ amount }) => cell.money(amount, currency)],
      [commonText.date, 2, ({ date, reachedOn }) => cell.day(reachedOn ?? date)],
      [commonText.status, 1, (milestone) => cell.choice(milestoneStates, stateOf(milestone, formats.globals.today))],
    ]),
    tableOf(depositText.deposits, deposits, [
      [commonText.number, 1, ({ number }) => number],
      [commonText.date, 2, ({ date }) => cell.day(date)],
      [dealText.beforeTax, 1, ({ amount }) => cell.money(amount, currency)],
      [depositText.toDeduct, 1, ({ left }) => cell.money(left, currency)],
      [commonText.status, 1, ({ status }) => cell.choice(invoiceStatuses, status)],
    ]),
  ].filter(({ rows }) => rows.length > 0);
}

export function progressOf(agreement: Agreement): [label: Text, amount: Cell][] {
  const { ordered, billed, leftToBill, depositsTaken, depositsLeft, currency } = agreement;
  const amounts: [Text, number][] = [
    [dealText.ordered, ordered],
    [dealText.billed, billed],
    [dealText.leftToBill, leftToBill],
  ];
  if (depositsTaken > 0) amounts.push([depositText.taken, depositsTaken], [depositText.left, depositsLeft]);
  return amounts.map(([label, amount]) => [label, cell.money(amount, currency)]);
}

export function agreementOverview(agreement: Agreement, formats: Formats): Overview {
  const { number, status, customer, supplier, start, end, orderNumber, notes, attachments } = agreement;
  const { terms, quoteText, acceptedOn, declinedOn } = agreement;
  const quoteFacts = quoteColumns.filter(({ key }) => !(acceptedOn || declinedOn) || !BEFORE_ANSWER.includes(key));
  return {
    heading: [number, cell.choice(agreementStatuses, status), customer.label],
    facts: [
      [commonText.start, cell.day(start)],
      [commonText.end, cell.day(end)],
      [commonText.orderNumber, orderNumber],
      [commonText.supplier, cell.option(supplier) ?? formats.t(agreementText.inHouse)],
      [agreementTermsField.label, termsCell(terms)],
      ...quoteFacts.map((column) => [column.label, column.cell(agreement)] as const),
      [commonText.attachments, attachments.map(({ originalFilename }) => originalFilename).join(', ')],
    ],
    figures: declinedOn
      ? []
      : [
          ...progressOf(agreement).map(([label, amount]) => figure(label, amount)),
          { label: figureText.amountsAre, values: [formats.t(figureText.beforeTax)] },
        ],
    tables: tablesOf(agreement, formats),
    notes: [quoteText, notes].filter(Boolean),
  };
}
