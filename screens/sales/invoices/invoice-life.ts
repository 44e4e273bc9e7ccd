import type { Invoice } from '../../../src/api/areas/sales/invoices.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { dayAt } from '../../../src/domain/time-zone.ts';
import { ledgerText } from '../../../src/i18n/books/ledger.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { creditText } from '../../../src/i18n/sales/credit.ts';
import { depositText } from '../../../src/i18n/sales/deposits.ts';
import { invoiceText } from '../../../src/i18n/sales/invoices.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { type Cell, cell, showCell } from '../../../src/resources/core/cell.ts';
import { invoiceStatuses, statusesFor } from '../../../src/resources/sales/invoices.ts';
import { stampOf } from '../../kit/stamp.ts';
import { spread } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import { section } from './invoice-document.ts';
import { drawLedgerTable, type LedgerColumn } from './ledger-table.tsx';

function paymentStep({
  status,
  amountPaid,
  settledOn,
  writeOff,
}: Invoice): [isDone: boolean, label: Text, day?: string | null] {
  if (status === InvoiceStatus.cancelled) return [true, invoiceText.cancelled];
  if (status === InvoiceStatus.paid) return [true, writeOff < 1 ? invoiceText.paid : ledgerText.writtenOff, settledOn];
  return [false, amountPaid > 0 ? documentText.partiallyPaid : documentText.unpaid];
}

/** The stamp with what is due, and the timeline under it. */
export function headLines(app: App, invoice: Invoice, width: number): string[] {
  const { t, theme } = app;
  const stamp = stampOf(app, statusesFor(invoice), invoice.status);
  const due = `${t(invoiceText.amountDue)} ${theme.strong(showCell(cell.money(invoice.amountDue, invoice.currency), app))}`;
  const credit = `${t(creditText.credit)} ${showCell(cell.money(invoice.customerCredit, invoice.currency), app)} (u)`;
  const kind = invoice.kind === 'deposit' ? `${t(depositText.deposit)}  ` : '';
  const isSent = invoice.status !== InvoiceStatus.draft;
  const sentOn = invoice.history.find((entry) => entry.status === InvoiceStatus.sent)?.date;
  const steps: ReturnType<typeof paymentStep>[] = [
    [true, documentText.created, invoice.history[0]?.date ?? dayAt(invoice.created, app.globals.timezone)],
    isSent ? [true, invoiceText.sent, sentOn] : [false, documentText.notSent],
    paymentStep(invoice),
  ];
  const timeline = steps.map(([isDone, label, day]) => {
    const words = `${t(label)} ${showCell(cell.day(day ?? null), app)}`.trim();
    return isDone ? `${theme.success('●')} ${words}` : theme.muted(`○ ${words}`);
  });
  return [
    spread(
      `${theme.strong(oneLine(invoice.invoiceNumber))}  ${kind}${stamp}  ${oneLine(invoice.customer.label)}`,
      due,
      width,
    ),
    timeline.join(theme.muted(' ── ')),
    invoice.customerCredit > 0 ? spread('', theme.accent(credit), width) : '',
  ];
}

/** Payments, credit notes, write-offs and history. See `drawLedgerTable` for when it may be called. */
export function ledgerLines(app: App, invoice: Invoice, width: number): string[] {
  type Column<Row> = [label: Text, cellOf: (row: Row) => Cell, layout?: Pick<LedgerColumn, 'align' | 'stretches'>];
  function table<Row extends { date: string }>(
    heading: Text,
    rows: readonly Row[],
    ...columns: Column<Row>[]
  ): string[] {
    if (rows.length === 0) return [];
    const date: Column<Row> = [commonText.date, (row) => cell.day(row.date), { align: 'right' }];
    const all = [date, ...columns].map(([label, cellOf, layout]) => ({
      label: app.t(label),
      cells: rows.map((row) => showCell(cellOf(row), app)),
      ...layout,
    }));
    return section(app, heading, drawLedgerTable(all, width, app.theme));
  }
  const money = (amount: number): Cell => cell.money(amount, invoice.currency);
  const [stretches, right] = [{ stretches: true }, { align: 'right' }] as const;
  return [
    ...table(
      documentText.payments,
      invoice.payments,
      [commonText.account, (row) => row.account.label, stretches],
      [commonText.amount, (row) => money(row.amount), right],
    ),
    ...table(
      creditText.uses,
      invoice.creditUses,
      [commonText.description, (row) => row.description, stretches],
      [commonText.amount, (row) => money(row.amount), right],
    ),
    ...table(
      documentText.creditNotes,
      invoice.creditNotes,
      [commonText.number, (row) => row.number, stretches],
      [commonText.amount, (row) => money(row.total), right],
    ),
    ...table(
      documentText.writtenOff,
      invoice.writeOffs,
      [commonText.description, (row) => row.reason, stretches],
      [commonText.amount, (row) => money(row.amount), right],
    ),
    ...table(
      documentText.history,
      invoice.history,
      [commonText.status, (row) => cell.choice(invoiceStatuses, row.status)],
      [commonText.description, (row) => row.description, stretches],
    ),
  ];
}
