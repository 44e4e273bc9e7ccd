import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { integer } from '../../core/scalars.ts';
import { download } from '../../core/shapes.ts';

export const endpoints = {
  /** `year` is the one in which the financial year closes; by default, the current one. */
  export: endpoint({
    route: 'GET /journal',
    summary: summaryText.exportSalesAndBankJournals,
    access: billers,
    input: z.strictObject({ year: z.optional(integer(1990, 2200)) }),
    output: download,
  }),
};
