import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import type { Revenue } from '../../api/areas/sales/revenues.ts';
import { commonText } from '../../i18n/core/common.ts';
import { correctionText } from '../../i18n/sales/corrections.ts';
import { creditRuleText, creditText as words } from '../../i18n/sales/credit.ts';
import type { Action } from '../core/resource.ts';
import { refundFields } from './correction-actions.ts';
import { doesNotStand } from './credit-note-action.ts';

export const creditActions: readonly Action<InvoiceRow>[] = [
  {
    name: 'apply',
    key: 'u',
    label: words.apply,
    summary: words.applySummary,
    endpoint: 'credit.apply',
    fields: [{ name: 'amount', label: commonText.amount, kind: 'decimal', hint: words.amountHint }],
    done: words.applied,
    answers: 'record',
    example: 'invoice apply 42',
    unavailable: (row) =>
      doesNotStand(row) ?? (row.amountDue > 0 ? undefined : creditRuleText.nothingDue({ number: row.invoiceNumber })),
    async initial({ id }, { client }) {
      const { amountDue, customerCredit } = await client.call('invoices.get', { id });
      return customerCredit > 0 ? { amount: Math.min(amountDue, customerCredit) } : {};
    },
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
    unavailable: (row) =>
      row.amountPaid > 0 ? undefined : creditRuleText.nothingApplied({ number: row.invoiceNumber }),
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
  unavailable: (row) => (row.onAccount && row.amount > 0 ? undefined : creditRuleText.notOnAccount),
  initial: (row) => ({ amount: row.creditLeft }),
};
