import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { commonText } from '../../i18n/core/common.ts';
import { correctionRuleText } from '../../i18n/sales/correction-rules.ts';
import { correctionText } from '../../i18n/sales/corrections.ts';
import { creditNoteText } from '../../i18n/sales/credit-notes.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import type { Text } from '../../i18n/text.ts';
import { accountAmountField, accountField, dateField, paymentMethodField } from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import type { Action } from '../core/resource.ts';
import { nameField } from '../reference/fields.ts';

function doesNotStand({ status, invoiceNumber: number }: InvoiceRow): Text | undefined {
  if (status === InvoiceStatus.draft) return invoiceText.stillDraft({ number });
  return status === InvoiceStatus.cancelled ? invoiceText.isCancelled({ number }) : undefined;
}

/** The quantities start blank, so that nothing is credited by a stray key. */
async function linesToCredit({ id }: InvoiceRow, { client }: Services): Promise<Values> {
  const { services } = await client.call('invoices.get', { id });
  return { services: services.map(({ reference, name, unit, price, tax }) => ({ reference, name, unit, price, tax })) };
}

const reasonField: Field = { name: 'reason', label: creditNoteText.reason, kind: 'text' };
const amountField: Field = { name: 'amount', label: commonText.amount, kind: 'decimal', required: true };

const creditLines: Field = {
  name: 'services',
  flag: 'line',
  label: invoiceText.lines,
  kind: 'lines',
  required: true,
  hint: creditNoteText.creditAllHint,
  fields: [
    { name: 'quantity', label: commonText.quantity, kind: 'decimal', required: true },
    { ...nameField, label: invoiceText.lineName },
    { name: 'price', label: invoiceText.unitPrice, kind: 'decimal', hint: creditNoteText.creditLinesHint },
    {
      name: 'tax',
      label: commonText.tax,
      kind: 'reference',
      hint: creditNoteText.creditLinesHint,
      options: () => ({ endpoint: 'taxes.options' }),
    },
    { name: 'reference', label: commonText.reference, kind: 'text' },
  ],
};

export const correctionActions: readonly Action<InvoiceRow>[] = [
  {
    name: 'credit',
    key: 'A',
    label: creditNoteText.credit,
    endpoint: 'corrections.credit',
    fields: [creditLines, dateField, reasonField],
    confirm: creditNoteText.creditIntro,
    done: creditNoteText.credited,
    answers: { noun: 'credit-note' },
    example: "invoice credit 42 --line 'name=Data engineer;quantity=1.5' --reason 'Days not worked'",
    unavailable: doesNotStand,
    initial: linesToCredit,
  },
  {
    name: 'cancel',
    key: 'C',
    label: correctionText.cancel,
    endpoint: 'corrections.cancel',
    fields: [dateField, reasonField],
    confirm: correctionText.confirmCancel,
    destructive: true,
    done: correctionText.cancelled,
    answers: { noun: 'credit-note' },
    example: "invoice cancel 42 --reason 'Wrong customer' --yes",
    unavailable: doesNotStand,
  },
  {
    name: 'refund',
    key: 'B',
    label: correctionText.refund,
    endpoint: 'corrections.refund',
    fields: [
      amountField,
      dateField,
      accountField,
      accountAmountField,
      paymentMethodField,
      { name: 'reference', label: commonText.reference, kind: 'text' },
    ],
    done: correctionText.refunded,
    answers: { noun: 'revenue' },
    example: 'invoice refund 42 --amount 1490',
    unavailable: (row) =>
      row.overpaid > 0 ? undefined : correctionRuleText.nothingOverpaid({ number: row.invoiceNumber }),
    initial: (row) => ({ amount: row.overpaid }),
  },
  {
    name: 'write-off',
    key: 'w',
    label: correctionText.writeOff,
    endpoint: 'corrections.writeOff',
    fields: [amountField, dateField, { ...reasonField, required: true }],
    done: correctionText.writtenOff,
    answers: 'record',
    example: "invoice write-off 42 --reason 'Customer in liquidation'",
    unavailable: (row) =>
      doesNotStand(row) ??
      (row.amountDue > 0 ? undefined : correctionRuleText.nothingDue({ number: row.invoiceNumber })),
    initial: (row) => ({ amount: row.amountDue }),
  },
  {
    name: 'undo-write-off',
    key: 'W',
    label: correctionText.undoWriteOff,
    endpoint: 'corrections.undoWriteOff',
    fields: [dateField],
    done: correctionText.writeOffUndone,
    answers: 'record',
    example: 'invoice undo-write-off 42',
    unavailable: (row) =>
      row.writeOff > 0 ? undefined : correctionRuleText.nothingWrittenOff({ number: row.invoiceNumber }),
  },
];
