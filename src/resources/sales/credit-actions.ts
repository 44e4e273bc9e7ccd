import type { Invoice, InvoiceRow } from '../../api/areas/sales/invoices.ts';
import type { Revenue } from '../../api/areas/sales/revenues.ts';
import { monthOf } from '../../domain/calendar.ts';
import { ledgerText } from '../../i18n/books/ledger.ts';
import { commonText } from '../../i18n/core/common.ts';
import { correctionText } from '../../i18n/sales/corrections.ts';
import { creditRuleText, creditText as words } from '../../i18n/sales/credit.ts';
import type { Action } from '../core/resource.ts';
import { refundFields } from './correction-actions.ts';
import { doesNotStand } from './credit-note-action.ts';

/** A row of a list, or the whole record. */
type Read = InvoiceRow & Partial<Invoice>;

export const creditActions: readonly Action<InvoiceRow>[] = [
  {
    name: 'apply',
    key: 'u',
    label: words.apply,
    summary: words.applySummary,
    endpoint: 'credit.apply',
    fields: [
      { name: 'amount', label: commonText.amount, kind: 'decimal', hint: words.amountHint },
      {
        name: 'date',
        label: commonText.date,
        kind: 'day',
        hint: ledgerText.applyDateHint,
        visible: ({ date }) => date !== undefined,
      },
    ],
    done: words.applied,
    answers: 'record',
    example: 'invoice apply 42',
    needsWhole: true,
    isRare: true,
    unavailable: (row: Read) => {
      if (row.amountDue <= 0) return doesNotStand(row) ?? creditRuleText.nothingDue({ number: row.invoiceNumber });
      return doesNotStand(row) ?? (row.customerCredit === 0 ? words.noCredit({ name: row.customer.label }) : undefined);
    },
    initial: ({ amountDue, customerCredit, issuedate }: Read, { globals: { today } }) => ({
      ...(customerCredit ? { amount: Math.min(amountDue, customerCredit) } : {}),
      // Within the invoice's month, no other day would change a VAT return.
      ...(monthOf(issuedate) < monthOf(today) && { date: today }),
    }),
  },
  {
    name: 'undo-apply',
    key: 'U',
    label: words.undo,
    endpoint: 'credit.undoApply',
    confirm: words.confirmUndo,
    done: words.undone,
    answers: 'record',
    example: 'invoice undo-apply 42',
    needsWhole: true,
    isRare: true,
    unavailable: (row: Read) =>
      (row.creditUses?.some(({ amount }) => amount > 0) ?? row.amountPaid > 0)
        ? undefined
        : creditRuleText.nothingApplied({ number: row.invoiceNumber }),
  },
];

export const refundOnAccountAction: Action<Revenue> = {
  name: 'refund',
  key: 'B',
  label: words.refund,
  summary: words.refundSummary,
  endpoint: 'credit.refund',
  fields: refundFields,
  done: correctionText.refunded,
  answers: { noun: 'revenue' },
  example: 'revenue refund 7 --amount 500',
  unavailable: (row) =>
    row.onAccount && row.amount > 0
      ? row.creditLeft > 0
        ? undefined
        : words.nothingLeft
      : creditRuleText.notOnAccount,
  initial: (row) => ({ amount: row.creditLeft }),
};
