import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { presentInvoice } from '../invoices/present.ts';
import { presentRevenue } from '../revenues/handlers.ts';
import { applyCredit, undoApplied } from './apply.ts';
import { refundOnAccount } from './on-account.ts';

export const handlers: Handlers<'credit'> = {
  apply: async (context, { id, amount, date }) =>
    presentInvoice(
      context,
      await applyCredit(context, await find(context, 'invoices', id), amount ?? undefined, date ?? undefined),
    ),
  undoApply: async (context, { id }) =>
    presentInvoice(context, await undoApplied(context, await find(context, 'invoices', id))),
  refund: async (context, input) => presentRevenue(context, await refundOnAccount(context, input)),
};
