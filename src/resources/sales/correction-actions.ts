import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { exact } from '../../domain/money.ts';
import { commonText } from '../../i18n/core/common.ts';
import { correctionRuleText } from '../../i18n/sales/correction-rules.ts';
import { correctionText as words } from '../../i18n/sales/corrections.ts';
import { cell } from '../core/cell.ts';
import { accountAmountField, accountField, dateField, paymentMethodField } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Action } from '../core/resource.ts';
import { doesNotStand, reasonField } from './credit-note-action.ts';

const amountField: Field = { name: 'amount', label: commonText.amount, kind: 'decimal', required: true };

export const refundFields: readonly Field[] = [
  amountField,
  dateField,
  accountField,
  accountAmountField,
  paymentMethodField,
  { name: 'reference', label: commonText.reference, kind: 'text' },
];

/** Cancelling, refunding and writing off. */
export const correctionActions: readonly Action<InvoiceRow>[] = [
  {
    name: 'cancel',
    key: 'C',
    label: words.cancel,
    endpoint: 'corrections.cancel',
    fields: [dateField, reasonField],
    confirm: words.confirmCancel,
    addressee: ({ customer, total, credited, currency }) => ({
      customer,
      amounts: [cell.money(exact(total).minus(credited).toNumber(), currency)],
    }),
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
    fields: refundFields,
    done: words.refunded,
    answers: { noun: 'revenue' },
    example: 'invoice refund 42 --amount 1490',
    unavailable: (row) =>
      row.overpaid > 0 ? undefined : correctionRuleText.nothingOverpaid({ number: row.invoiceNumber }),
    initial: (row) => ({ amount: row.overpaid }),
  },
  {
    name: 'write-off',
    key: 'w',
    label: words.writeOff,
    endpoint: 'corrections.writeOff',
    fields: [amountField, dateField, { ...reasonField, required: true }],
    isRare: true,
    done: words.writtenOff,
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
    label: words.undoWriteOff,
    endpoint: 'corrections.undoWriteOff',
    fields: [dateField],
    done: words.writeOffUndone,
    answers: 'record',
    example: 'invoice undo-write-off 42',
    unavailable: (row) =>
      row.writeOff > 0 ? undefined : correctionRuleText.nothingWrittenOff({ number: row.invoiceNumber }),
  },
];
