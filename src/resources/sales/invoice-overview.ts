import type { Invoice } from '../../api/areas/sales/invoices.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { figureText } from '../../i18n/books/figures.ts';
import { commonText } from '../../i18n/core/common.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { documentText } from '../../i18n/sales/screens.ts';
import { cell, type Formats, priceCell } from '../core/cell.ts';
import { figure, type Overview, tableOf } from '../core/overview.ts';
import { lineHeadings } from './invoice-headings.ts';
import { statusesFor } from './invoices.ts';
import { platformFacts } from './platform-status.ts';

const reminders = ['reminded', 'reminded-firmly', 'formal-notice'];

export function invoiceOverview(invoice: Invoice, formats: Formats): Overview {
  const { invoiceNumber, status, customer, agreement, timesheets, currency, history } = invoice;
  const headings = lineHeadings(formats);
  const due = figure(invoiceText.amountDue, cell.money(invoice.amountDue, currency));
  return {
    heading: [invoiceNumber, cell.choice(statusesFor(invoice), status), customer.label],
    facts: [
      [commonText.agreement, cell.option(agreement)],
      [documentText.timesheet, timesheets.map(({ label }) => label).join(', ')],
      [commonText.orderNumber, invoice.orderNumber],
      [documentText.paymentDue, cell.day(invoice.duedate)],
      [figureText.reminded, cell.day(history.findLast(({ event }) => reminders.includes(event))?.date ?? null)],
      ...platformFacts(invoice),
    ],
    figures: [
      figure(documentText.total, cell.money(invoice.total, currency)),
      { ...due, tone: status === InvoiceStatus.overdue ? 'danger' : undefined },
    ],
    tables: [
      tableOf(invoiceText.lines, invoice.services, [
        [headings.name, 1, ({ name }) => name],
        [headings.quantity, 2, ({ quantity }) => cell.number(quantity)],
        [headings.price, 3, ({ price }) => priceCell(price, currency, formats.globals)],
        [documentText.net, 1, ({ net }) => cell.money(net, currency)],
      ]),
    ],
  };
}
