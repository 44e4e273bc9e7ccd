import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, identified, listInput, pageOf } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, oneOf, reference } from '../../core/scalars.ts';
import { sentCopyFields } from '../../core/sent-copy.ts';
import { download, option, rangeFilters, recordFields } from '../../core/shapes.ts';
import { invoiceLine, platformStatus, vatBreakdown } from './invoices.ts';

/** Its amounts are positive, and in its invoice's currency. */
const row = z.object({
  ...recordFields,
  number: z.string(),
  date: day,
  invoice: option,
  customer: option,
  currency: option,
  subtotal: z.number(),
  total: z.number(),
  reason: z.string(),
  platformStatus: z.nullable(platformStatus),
});

export const creditNote = z.extend(row, { services: z.array(invoiceLine), vatBreakdown });

export type CreditNoteRow = z.output<typeof row>;
export type CreditNote = z.output<typeof creditNote>;

export const endpoints = {
  list: endpoint({
    route: 'GET /credit-notes',
    summary: summaryText.listCreditNotes,
    access: billers,
    input: listInput(['id', 'number', 'date', 'invoice', 'customer', 'total'], {
      ...rangeFilters,
      invoice: z.optional(reference),
      customer: z.optional(reference),
    }),
    output: pageOf(row),
  }),
  get: endpoint({
    route: 'GET /credit-notes/{id}',
    summary: summaryText.readCreditNote,
    access: billers,
    input: byId,
    output: creditNote,
  }),
  export: endpoint({
    route: 'POST /credit-notes/{id}/generate',
    summary: summaryText.exportCreditNote,
    access: billers,
    input: z.strictObject({
      ...identified,
      format: z.optional(oneOf(['pdf', 'facturx', 'cii', 'ubl'])),
      ...sentCopyFields,
    }),
    output: download,
    writes: false,
  }),
};
