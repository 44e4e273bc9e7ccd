import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { listInput, pageOf } from '../../core/crud.ts';
import { admins, endpoint } from '../../core/endpoint.ts';
import { day, integer, oneOf, optionalLine } from '../../core/scalars.ts';

const auditActions = ['create', 'update', 'delete'] as const;

const id = integer(1, Number.MAX_SAFE_INTEGER);

const entry = z.object({
  id: z.number(),
  /** Unix seconds. */
  at: z.number(),
  /** The same instant on a clock in the company’s time zone: `YYYY-MM-DD HH:mm:ss`. */
  time: z.string(),
  user: z.string(),
  action: z.enum(auditActions),
  /** The kind of record, such as `invoices`, and what a person calls one. */
  table: z.string(),
  noun: z.string(),
  recordId: z.number(),
  label: z.string(),
  /** The values as they are stored: a field that ends in `_minor` is in cents. */
  changes: z.array(z.object({ field: z.string(), before: z.unknown(), after: z.unknown() })),
  /** What a person calls those of its fields that only this kind of record has, if there are any. */
  labels: z.optional(z.record(z.string(), z.string())),
});

const detail = z.extend(entry, {
  /** Today’s names of the records that the changes hold ids of: `{"invoice_lines.tax_id": {"1": "VAT 20%"}}`. */
  names: z.record(z.string(), z.record(z.string(), z.string())),
  /** Of its amounts. The log keeps no currency beside one, so this is null if the company’s have ever differed in it. */
  decimals: z.nullable(z.number()),
});

export type AuditEntry = z.output<typeof entry>;
export type AuditDetail = z.output<typeof detail>;

/** The log is only ever read here. */
export const endpoints = {
  list: endpoint({
    route: 'GET /audit',
    summary: summaryText.listAuditLog,
    access: admins,
    input: listInput(['id', 'at'], {
      dateStart: z.optional(day),
      dateEnd: z.optional(day),
      user: optionalLine,
      action: z.optional(oneOf(auditActions)),
      table: optionalLine,
      recordId: z.optional(id),
    }),
    output: pageOf(entry),
  }),
  get: endpoint({
    route: 'GET /audit/{id}',
    summary: summaryText.readEntryAuditLog,
    access: admins,
    input: z.strictObject({ id }),
    output: detail,
  }),
};
