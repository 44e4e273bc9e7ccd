import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { clearable, day, flag, oneOf, reference } from '../../core/scalars.ts';
import { download, option, rangeFilters, recordFields } from '../../core/shapes.ts';

const runStatuses = ['open', 'paid', 'cancelled'] as const;

const row = z.object({
  ...recordFields,
  /** The file's message id. */
  reference: z.string(),
  date: day,
  account: option,
  currency: option,
  total: z.number(),
  /** What is not booked yet. */
  pending: z.number(),
  status: z.enum(runStatuses),
});

const run = z.extend(row, {
  transfers: z.array(
    z.object({
      transfer: z.number(),
      name: z.string(),
      iban: z.string(),
      label: z.string(),
      amount: z.number(),
      bills: z.array(z.number()),
      claims: z.array(z.number()),
      booked: z.boolean(),
    }),
  ),
});

export type RunRow = z.output<typeof row>;
export type PaymentRun = z.output<typeof run>;

const { list, get, create } = crudEndpoints({
  path: '/payment-runs',
  names: recordNames.paymentRuns,
  access: billers,
  fields: { dueBy: clearable(day), date: z.optional(day), account: clearable(reference), dryRun: z.optional(flag) },
  record: run,
  row,
  sorts: ['id', 'reference', 'date', 'total', 'created', 'updated'],
  filters: { ...rangeFilters, status: z.optional(oneOf(runStatuses)) },
});

export const endpoints = {
  list,
  get,
  /** Each bill or claim that is left out has a notice, `left-out`, that says why. */
  create: endpoint({ ...create, heavy: true, takesNoRecord: true }),
  export: endpoint({
    route: 'GET /payment-runs/{id}/file',
    summary: summaryText.exportRun,
    access: billers,
    input: byId,
    output: download,
  }),
  confirm: endpoint({
    route: 'PUT /payment-runs/{id}/confirm',
    summary: summaryText.confirmRun,
    access: billers,
    input: z.strictObject({ ...identified, date: clearable(day) }),
    output: run,
    heavy: true,
    takesNoRecord: true,
  }),
  /** What is already booked stays so. */
  cancel: endpoint({
    route: 'PUT /payment-runs/{id}/cancel',
    summary: summaryText.cancelRun,
    access: billers,
    input: byId,
    output: run,
  }),
};
