import * as z from 'zod/mini';
import { quoteText } from '../../../i18n/sales/quotes.ts';
import { identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, optionalLine } from '../../core/scalars.ts';
import { sentCopyFields } from '../../core/sent-copy.ts';
import { download } from '../../core/shapes.ts';
import { agreement } from '../work/agreements.ts';

/** A quote is a Draft agreement, and the `id` is the agreement's. `sending.quote` mails it. */
export const endpoints = {
  export: endpoint({
    route: 'POST /agreements/{id}/generate',
    summary: quoteText.exportSummary,
    access: billers,
    input: z.strictObject({ ...identified, ...sentCopyFields }),
    output: download,
    writes: false,
  }),
  accept: endpoint({
    route: 'POST /agreements/{id}/accept',
    summary: quoteText.acceptSummary,
    access: billers,
    input: z.strictObject({ ...identified, orderNumber: optionalLine, date: z.optional(day) }),
    output: agreement,
    takesNoRecord: true,
  }),
  decline: endpoint({
    route: 'POST /agreements/{id}/decline',
    summary: quoteText.declineSummary,
    access: billers,
    input: z.strictObject({ ...identified, reason: optionalLine, date: z.optional(day) }),
    output: agreement,
    takesNoRecord: true,
  }),
};
