import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { commonText } from '../../i18n/core/common.ts';
import { moneyRuleText } from '../../i18n/sales/credit-note-rules.ts';
import { correctionText as words } from '../../i18n/sales/credit-notes.ts';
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

const reasonField: Field = { name: 'reason', label: words.reason, kind: 'text' };
const amountField: Field = { name: 'amount', label: commonText.amount, kind: 'decimal', required: true };

const creditLines: Field = {
  name: 'services',
  flag: 'line',
  label: invoiceText.lines,
  kind: 'lines',
  required: true,
  hint: words.creditAllHint,
  fields: [
    { name: 'quantity', label: commonText.quantity, kind: 'decimal', required: true },
    { ...nameField, label: invoiceText.lineName },
    { name: 'price', label: invoiceText.unitPrice, kind: 'decimal', hint: words.creditLinesHint },
    {
      name: 'tax',
      label: commonText.tax,
      kind: 'reference',
      hint: words.creditLinesHint,
      options: () => ({ endpoint: 'taxes.options' }),
    },
    { name: 'reference', label: commonText.reference, kind: 'text' },
  ],
};

export const correctionActions: readonly Action<InvoiceRow>[] = [
  {
    name: 'credit',
    key: 'A',
    label: words.credit,
    endpoint: 'corrections.credit',
    fields: [creditLines, dateField, reasonField],
    confirm: words.creditIntro,
    done: words.credited,
    answers: { noun: 'credit-note' },
    example: "invoice credit 42 --line 'name=Data engineer;quantity=1.5' --reason 'Days not worked'",
    unavailable: doesNotStand,
    initial: linesToCredit,
  },
  {
    name: 'cancel',
    key: 'C',
    label: words.cancel,
    endpoint: 'corrections.cancel',
    fields: [dateField, reasonField],
    confirm: words.confirmCancel,
    destructive: true,
    done: words.cancelled,
    answers: { noun: 'credit-note' },
    example: "invoice cancel 42 --reason 'Wrong customer' --yes",
    unavailable: doesNotStand,
  },
  {
    name: 'refund',
    key: 'B',
    label: words.refund,
    endpoint: 'corrections.refund',
    fields: [
      amountField,
      dateField,
      accountField,
      accountAmountField,
      paymentMethodField,
      { name: 'reference', label: commonText.reference, kind: 'text' },
    ],
    done: words.refunded,
    answers: { noun: 'revenue' },
    example: 'invoice refund 42 --amount 1490',
    unavailable: (row) => (row.overpaid > 0 ? undefined : moneyRuleText.nothingOverpaid({ number: row.invoiceNumber })),
    initial: (row) => ({ amount: row.overpaid }),
  },
  {
    name: 'write-off',
    key: 'w',
    label: words.writeOff,
    endpoint: 'corrections.writeOff',
    fields: [amountField, dateField, { ...reasonField, required: true }],
    done: words.writtenOff,
    answers: 'record',
    example: "invoice write-off 42 --reason 'Customer in liquidation'",
    unavailable: (row) =>
      doesNotStand(row) ?? (row.amountDue > 0 ? undefined : moneyRuleText.nothingDue({ number: row.invoiceNumber })),
    initial: (row) => ({ amount: row.amountDue }),
  },
  {
    name: 'undo-write-off',
    key: 'W',
    label: words.undoWriteOff,
    endpoint: 'corrections.undoWriteOff',
    fields: [dateField],
    done: words.writeOffUndone,
    answers: 'record',
    example: 'invoice undo-write-off 42',
    unavailable: (row) =>
      row.writeOff > 0 ? undefined : moneyRuleText.nothingWrittenOff({ number: row.invoiceNumber }),
  },
];
