import * as z from 'zod/mini';
import { lineUnits } from '../../../domain/documents/units.ts';
import { limits } from '../../../domain/limits.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import {
  clearable,
  day,
  decimal,
  line,
  longText,
  oneOf,
  optionalLine,
  optionalLongText,
  positive,
  reference,
} from '../../core/scalars.ts';
import { notEmpty } from '../../core/validate.ts';
import { creditNote } from './credit-notes.ts';
import { invoice } from './invoices.ts';
import { revenue } from './revenues.ts';

/** What it leaves out is taken from the invoice's line of the same name, and the tax from the invoice's only rate. */
const creditLine = z.strictObject({
  reference: optionalLine,
  name: longText,
  quantity: z.optional(decimal),
  /** Shown under the name. Left out, it is that of the invoice's line of the same name. */
  detail: optionalLine,
  unit: z.optional(oneOf(lineUnits)),
  price: clearable(decimal),
  tax: clearable(reference),
});

export type CreditLineInput = z.output<typeof creditLine>;

/** Most of these take all that is left by default, so a `total` that was ignored would cancel a whole invoice. */
const correction = { access: billers, takesNoRecord: true };

const dated = { ...identified, date: z.optional(day) };

/** What can be done to an invoice once it is issued. `{id}` is the invoice. */
export const endpoints = {
  /** With no `services`, it credits all that is left. */
  credit: endpoint({
    route: 'POST /invoices/{id}/credit',
    summary: summaryText.issueCreditNote,
    ...correction,
    input: z.strictObject({
      ...dated,
      reason: optionalLongText,
      services: z.optional(
        z.array(creditLine).check(z.maxLength(limits.linesPerDocument), notEmpty(ruleText.lineRequired)),
      ),
    }),
    output: creditNote,
    creates: true,
  }),
  cancel: endpoint({
    route: 'POST /invoices/{id}/cancel',
    summary: summaryText.cancelInvoice,
    ...correction,
    input: z.strictObject({ ...dated, reason: optionalLongText }),
    output: creditNote,
    creates: true,
  }),
  /** Both amounts are given as positive; the revenue that it answers is negative. */
  refund: endpoint({
    route: 'POST /invoices/{id}/refund',
    summary: summaryText.refundOverpayment,
    ...correction,
    input: z.strictObject({
      ...dated,
      /** All that was overpaid when left out. */
      amount: z.optional(positive),
      accountAmount: clearable(positive),
      account: z.optional(reference),
      paymentMethod: z.optional(reference),
      reference: optionalLine,
      description: optionalLongText,
    }),
    output: revenue,
    creates: true,
  }),
  writeOff: endpoint({
    route: 'POST /invoices/{id}/write-off',
    summary: summaryText.writeDebtOff,
    ...correction,
    /** With no amount, all that is due. */
    input: z.strictObject({ ...dated, amount: z.optional(positive), reason: line }),
    output: invoice,
  }),
  undoWriteOff: endpoint({
    route: 'POST /invoices/{id}/undo-write-off',
    summary: summaryText.takeWriteOffsInvoiceBack,
    ...correction,
    input: z.strictObject(dated),
    output: invoice,
  }),
};
