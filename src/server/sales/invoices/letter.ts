import { daysBetween } from '../../../domain/calendar.ts';
import { formatDay, formatDecimal, formatLongMonth, formatMoney } from '../../../domain/display.ts';
import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import { fromMicro, type Minor, toFixed } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Composer, Letter } from '../../core/letter.ts';
import type { Row } from '../../tables.ts';
import { timesheetDocument } from '../../work/timesheets/document.ts';
import { creditNoteDocument } from '../credit-notes/document.ts';
import { isLate } from '../reminders/letter.ts';
import { invoiceDocument } from './document.ts';

type Invoice = Row<'invoices'>;

function amountOn({ currency }: InvoiceDocument, amountMinor: Minor): string {
  return formatMoney(toFixed(amountMinor, currency.precision), currency);
}

async function addressee(
  { store, company }: Context,
  customerId: number,
): Promise<{ address: string; language: string; name: string }> {
  const { email, firstname, lastname, name } = await store.get('contacts', customerId);
  return { address: email, language: company.language, name: `${firstname} ${lastname}`.trim() || name };
}

function documentValues(document: InvoiceDocument): Record<'customer' | 'number' | 'date' | 'total', string> {
  return {
    customer: document.buyer.name,
    number: document.number,
    date: formatDay(document.issueDate, document.stationery.dateFormat),
    total: amountOn(document, document.totalMinor),
  };
}

async function aboutInvoice(context: Context, invoice: Invoice): Promise<Letter<'invoice'>> {
  const { name, ...to } = await addressee(context, invoice.customer_id);
  const document = await invoiceDocument(context, invoice);
  // An earlier tool issued an imported invoice, so its copy must not pass for an e-invoice.
  const format = invoice.imported ? 'pdf' : context.company.pdf_format;
  const values = {
    ...documentValues(document),
    name,
    dueDate: formatDay(invoice.due_date, document.stationery.dateFormat),
    orderNumber: document.orderNumber,
    amountDue: amountOn(document, document.dueMinor),
    iban: document.seller.iban.replace(/(.{4})(?=.)/g, '$1 '),
  };
  return { ...to, values, attachments: [{ invoice: document, format }] };
}

async function billedTimesheets(context: Context, invoice: Invoice): Promise<Letter['attachments']> {
  const billings = await context.store.parts('billings', 'invoice_id', invoice.id);
  const ids = new Set(billings.flatMap(({ timesheet_id }) => timesheet_id ?? []));
  return Promise.all(
    [...ids].map(async (id) => {
      const document = await timesheetDocument(context, await context.store.get('timesheets', id));
      return { timesheet: document };
    }),
  );
}

export const invoiceLetter: Composer<'invoice'> = async (context, mail) => {
  const invoice = await context.store.get('invoices', mail.record_id);
  if (invoice.stage === InvoiceStatus.cancelled) return { obsolete: queueText.invoiceCancelled };
  const letter = await aboutInvoice(context, invoice);
  return { ...letter, attachments: [...letter.attachments, ...(await billedTimesheets(context, invoice))] };
};

export const paymentReminderLetter: Composer<'payment-reminder'> = async (context, mail) => {
  const invoice = await context.store.get('invoices', mail.record_id);
  if (!isLate(context, invoice)) return { obsolete: queueText.invoiceSettled };
  const letter = await aboutInvoice(context, invoice);
  return { ...letter, values: { ...letter.values, daysLate: String(daysBetween(invoice.due_date, context.today)) } };
};

export const creditNoteLetter: Composer<'credit-note'> = async (context, mail) => {
  const note = await context.store.get('credit_notes', mail.record_id);
  const { name, ...to } = await addressee(context, note.customer_id);
  const document = await creditNoteDocument(context, note);
  const values = { ...documentValues(document), name, invoiceNumber: document.corrects?.number ?? '' };
  return { ...to, values, attachments: [{ invoice: document, format: context.company.pdf_format }] };
};

export const timesheetLetter: Composer<'timesheet'> = async (context, mail) => {
  const timesheet = await context.store
    .from('timesheets')
    .selectAll()
    .where('id', '=', mail.record_id)
    .executeTakeFirst();
  if (!timesheet) return { obsolete: queueText.recordGone };
  const { name, ...to } = await addressee(context, timesheet.customer_id);
  const document = await timesheetDocument(context, timesheet);
  const values = {
    name,
    customer: document.buyer.name,
    number: document.number,
    consultant: document.consultant,
    month: formatLongMonth(document.month, translator(to.language)),
    days: formatDecimal(fromMicro(timesheet.days_micro), { decimalMark: document.decimalMark, thousandSeparator: '' }),
  };
  return { ...to, values, attachments: [{ timesheet: document }] };
};
