import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { endpoint } from '../../core/endpoint.ts';
import { line } from '../../core/scalars.ts';
import { option } from '../../core/shapes.ts';

const found = z.extend(option, {
  kind: z.enum(['invoice', 'customer', 'supplier', 'vendor', 'agreement', 'timesheet']),
  /** A document's customer, or a contact's number. */
  detail: z.string(),
});

export type Found = z.output<typeof found>;

export const endpoints = {
  /** It looks only in the lists that the user may read. */
  records: endpoint({
    route: 'GET /search',
    summary: summaryText.findRecords,
    access: 'signed-in',
    input: z.strictObject({ query: line }),
    output: z.array(found),
  }),
};
