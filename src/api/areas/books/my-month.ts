import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { serviceUnits } from '../../../domain/work/services.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { endpoint, everyone } from '../../core/endpoint.ts';
import { day, flag, integer, month, reference, upTo } from '../../core/scalars.ts';
import { done, option } from '../../core/shapes.ts';
import { claimRow } from '../purchases/claims.ts';
import { absence } from '../work/absences.ts';
import { timesheetRow } from '../work/timesheets.ts';

/** No price is in it. */
const myMonth = z.extend(done, {
  month,
  consultant: option,
  /** The caller's own: none before they start, or after they leave. */
  workingDays: z.array(day),
  holidays: z.array(z.object({ date: day, name: z.string() })),
  /** All that the caller can book on, or has. */
  services: z.array(
    z.extend(option, {
      agreement: option,
      customer: option,
      unit: z.literal(serviceUnits),
      /** The agreement's dates. */
      start: day,
      end: day,
      /** Whether the caller is expected on it. */
      usual: z.boolean(),
      /** The id of the timesheet that holds its days. */
      timesheet: z.nullable(z.number()),
    }),
  ),
  entries: z.array(z.object({ service: z.number(), dayOfMonth: z.number(), day: z.number() })),
  timesheets: z.array(timesheetRow),
  absences: z.array(absence),
  /** The month's, and the drafts of earlier ones, which the call that hands them in still lists. */
  claims: z.array(claimRow),
  /** Worked, absent and unexplained days add up to the working days. An absence counts until it is refused. */
  totals: z.object({
    workingDays: z.number(),
    worked: z.number(),
    absent: z.number(),
    unexplained: z.number(),
    /** Booked on a day off, on an absence or beyond a whole day. */
    extra: z.number(),
  }),
  unexplained: z.array(day),
});

export type MyMonth = z.output<typeof myMonth>;

export const endpoints = {
  /** By default last month while it is unfinished, and otherwise this one. */
  get: endpoint({
    route: 'GET /my-month',
    summary: summaryText.readMyMonth,
    access: everyone,
    input: z.strictObject({ month: z.optional(month) }),
    output: myMonth,
  }),
  /** Sets each of `cells`, on the timesheet of its customer. `submit` then hands in the drafts, claims included. */
  save: endpoint({
    route: 'PUT /my-month/{month}',
    summary: summaryText.saveMyMonth,
    access: everyone,
    input: z.strictObject({
      month,
      cells: z.optional(
        z
          .array(z.strictObject({ service: reference, dayOfMonth: integer(1, 31), day: upTo(limits.unitsPerDate) }))
          .check(z.maxLength(limits.entriesPerTimesheet)),
      ),
      submit: z.optional(flag),
    }),
    output: myMonth,
    takesNoRecord: true,
  }),
};
