import type { Invoice } from '../../../src/api/areas/sales/invoices.ts';
import { formatPrice } from '../../../src/domain/display.ts';
import { townOf } from '../../../src/domain/documents/address.ts';
import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { customerTermsText } from '../../../src/i18n/reference/customer-terms.ts';
import { invoiceText } from '../../../src/i18n/sales/invoices.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { unitText } from '../../../src/i18n/work/units.ts';
import { type Cell, cell, currencyOf, showCell } from '../../../src/resources/core/cell.ts';
import { lineHeadings } from '../../../src/resources/sales/invoice-headings.ts';
import { layOutTable, type TableColumn } from '../../kit/table-layout.ts';
import { fit, sideBySide, widthOf, wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

const TIMESHEETS_NAMED = 2;

function partyLines({ t, theme }: App, heading: Text, party: Invoice['buyer'], width: number): string[] {
  const place = [townOf(party), party.country].filter(Boolean).join(', ');
  const vat = party.vatNumber && `${t(commonText.vatNumber)} ${party.vatNumber}`;
  const details = [party.address, party.address2, place, vat, party.email, party.phone].filter(Boolean);
  return [
    `${theme.muted(t(heading))} ${theme.strong(oneLine(party.name))}`,
    ...details.flatMap((detail) => wrap(printable(detail), width)),
  ];
}

/** The lines of a grouped invoice name the rest. */
function timesheetsOf({ timesheets }: Invoice): string {
  const named = timesheets.slice(0, TIMESHEETS_NAMED).map(({ label }) => label);
  const others = timesheets.length - named.length;
  return named.join(', ') + (others > 0 ? ` +${others}` : '');
}

function factLines(app: App, invoice: Invoice, width: number): string[] {
  const facts: [Text, Cell][] = [
    [invoiceText.invoiceDate, cell.day(invoice.issuedate)],
    [documentText.paymentDue, cell.day(invoice.duedate)],
    [commonText.agreement, cell.option(invoice.agreement)],
    [commonText.orderNumber, invoice.orderNumber],
    [customerTermsText.buyerReference, invoice.buyer.buyerReference],
    [documentText.timesheet, timesheetsOf(invoice)],
    [commonText.category, cell.option(invoice.category)],
    [invoiceText.serviceStart, cell.day(invoice.serviceStart)],
    [invoiceText.serviceEnd, cell.day(invoice.serviceEnd)],
  ];
  const lines = facts
    .filter(([, value]) => value)
    .map(([label, value]) => `${app.theme.muted(app.t(label))} ${showCell(value, app)}`);
  return sideBySide(
    [0, 1].map((side) => lines.filter((_, index) => index % 2 === side)),
    width,
  );
}

function nameOf({ reference, name }: Invoice['services'][number]): string {
  return [reference, name].filter(Boolean).join(' · ');
}

/** Hours say so, as they would be taken for days. */
function quantityOf(app: App, { quantity, unit }: Invoice['services'][number]): Cell {
  const count = cell.number(quantity);
  return unit === 'hour' ? app.t(unitText.short.hour({ total: showCell(count, app) })) : count;
}

/** Under a row go its name in full, if its column cuts it, and its detail. */
export function itemLines(
  app: App,
  { services, currency }: Pick<Invoice, 'services' | 'currency'>,
  width: number,
): string[] {
  const headings = lineHeadings(app);
  const format = currencyOf(currency.value, app.globals);
  const columns: TableColumn<Invoice['services'][number]>[] = [
    { label: headings.name, stretches: true, cell: nameOf },
    { label: headings.quantity, align: 'right', cell: (line) => quantityOf(app, line) },
    { label: headings.price, align: 'right', cell: (line) => oneLine(formatPrice(line.price, format)) },
    { label: commonText.tax, cell: (line) => line.tax && cell.percent(line.tax.value2) },
    { label: documentText.net, cell: (line) => cell.money(line.net, currency) },
    { label: documentText.total, priority: 3, cell: (line) => cell.money(line.total, currency) },
  ];
  const { header, rows } = layOutTable(app, { columns, rows: services, width });
  const inFull = services.flatMap((line, index) => {
    const row = rows[index] ?? '';
    const under = [row.includes(oneLine(nameOf(line))) ? '' : nameOf(line), line.detail].filter(Boolean);
    return [
      row,
      ...under.flatMap((words) => wrap(printable(words), width - 2)).map((words) => `  ${app.theme.muted(words)}`),
    ];
  });
  return [app.theme.muted(header), ...inFull];
}

/** A rule, then labels and their amounts against the right edge. */
export function totalLines(
  app: App,
  totals: readonly (readonly [label: Text, amount: Cell, isKey?: boolean])[],
  width: number,
): string[] {
  const { t, theme } = app;
  const figureWidth = Math.max(...totals.map(([, amount]) => widthOf(showCell(amount, app))));
  const lines = totals.map(([label, amount, isKey]) => {
    const line = fit(`${t(label)}  ${fit(showCell(amount, app), figureWidth, 'right')}`, width, 'right');
    return isKey ? theme.strong(line) : line;
  });
  return [theme.muted('─'.repeat(width)), ...lines];
}

function totalsOf(invoice: Invoice): [label: Text, amount: Cell, isKey?: boolean][] {
  const rows: [label: Text, amount: number, isKey?: boolean][] = [
    [commonText.subtotal, invoice.subtotal],
    [commonText.tax, invoice.tax],
    [invoiceText.discount, -invoice.discount],
    [documentText.total, invoice.total, true],
    [documentText.creditNotes, -invoice.credited],
    [documentText.payments, -invoice.amountPaid],
    [documentText.writtenOff, -invoice.writeOff],
    [invoiceText.amountDue, invoice.amountDue, true],
    [documentText.overpaid, invoice.overpaid],
  ];
  return rows
    .filter(([, amount, isKey], index) => amount !== 0 || isKey || index === 0)
    .map(([label, amount, isKey]) => [label, cell.money(amount, invoice.currency), isKey]);
}

export function section({ t, theme }: App, heading: Text, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', theme.strong(t(heading)), ...lines];
}

/** The invoice itself: who, when, what and how much. */
export function documentLines(app: App, invoice: Invoice, width: number): string[] {
  const half = Math.floor((width - 2) / 2);
  const parties = [
    partyLines(app, documentText.from, invoice.seller, half),
    partyLines(app, documentText.billTo, invoice.buyer, half),
  ];
  const files = invoice.attachments.map(({ originalFilename }) => oneLine(originalFilename));
  return [
    ...sideBySide(parties, half),
    '',
    ...factLines(app, invoice, half),
    '',
    ...itemLines(app, invoice, width),
    ...totalLines(app, totalsOf(invoice), width),
    ...section(app, commonText.notes, invoice.notes ? wrap(printable(invoice.notes), width) : []),
    ...section(app, commonText.attachments, files),
  ];
}
