import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { clearable, day, positive } from '../../core/scalars.ts';
import { endpoints as corrections } from './corrections.ts';
import { invoice } from './invoices.ts';

/** A customer's credit is their money on account, and what they overpaid. */
export const endpoints = {
  /** Dated today, or for money on account an earlier `date`. With no amount, all that is due, as far as the credit in the invoice's currency goes. */
  apply: endpoint({
    route: 'POST /invoices/{id}/apply',
    summary: summaryText.applyCredit,
    access: billers,
    takesNoRecord: true,
    input: z.strictObject({ ...identified, amount: clearable(positive), date: clearable(day) }),
    output: invoice,
  }),
  undoApply: endpoint({
    route: 'POST /invoices/{id}/undo-apply',
    summary: summaryText.undoAppliedCredit,
    access: billers,
    takesNoRecord: true,
    input: byId,
    output: invoice,
  }),
  /** Like an invoice's refund. `{id}` is the money on account. */
  refund: endpoint({
    ...corrections.refund,
    route: 'POST /revenues/{id}/refund',
    summary: summaryText.refundOnAccount,
  }),
};
