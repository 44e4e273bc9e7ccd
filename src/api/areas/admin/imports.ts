import * as z from 'zod/mini';
import { importKinds } from '../../../domain/import-kinds.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { endpoint, everyone } from '../../core/endpoint.ts';
import { fileFields } from '../../core/file-options.ts';
import { oneOf } from '../../core/scalars.ts';
import { done } from '../../core/shapes.ts';

const outcome = z.enum(['new', 'known', 'left-out']);

const report = z.extend(done, {
  /** These count records, which for timesheets are days. `known` ones were already there, and are left as they are. */
  created: z.number(),
  known: z.number(),
  leftOut: z.number(),
  /** The header that each column was read from. */
  columns: z.array(z.object({ key: z.string(), header: z.string() })),
  /** The first rows as they were understood, with a cell for each of `columns`. */
  rows: z.array(z.object({ line: z.number(), outcome, cells: z.array(z.string()) })),
});

export type Outcome = z.output<typeof outcome>;
export type ImportReport = z.output<typeof report>;

export const endpoints = {
  /** It also takes the permission to create that kind of record. */
  run: endpoint({
    route: 'POST /imports/{kind}',
    summary: summaryText.importRecordsSpreadsheet,
    access: everyone,
    input: z.strictObject({ kind: oneOf(importKinds), ...fileFields }),
    output: report,
  }),
};
