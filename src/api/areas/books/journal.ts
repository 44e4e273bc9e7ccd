import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { flag, integer, month } from '../../core/scalars.ts';
import { download } from '../../core/shapes.ts';

/** `year` is the one in which the financial year closes; by default, the current one. */
const period = { year: z.optional(integer(1990, 2200)), month: z.optional(month) };

export const endpoints = {
  /** A month has no opening entry, and a year has its own unless `opening` is false. */
  export: endpoint({
    route: 'GET /journal',
    summary: summaryText.exportSalesAndBankJournals,
    access: billers,
    input: z.strictObject({ ...period, opening: z.optional(flag) }),
    output: download,
  }),
  /** `file` is the name of an upload. With none, it is an invoice or a credit note to export. */
  documents: endpoint({
    route: 'GET /journal/documents',
    summary: summaryText.listJournalDocuments,
    access: billers,
    input: z.strictObject(period),
    output: z.object({
      rows: z.array(
        z.object({
          journal: z.string(),
          entry: z.number(),
          noun: z.string(),
          id: z.number(),
          file: z.nullable(z.string()),
        }),
      ),
    }),
    heavy: true,
  }),
};
