import * as z from 'zod/mini';
import { absenceTypes } from '../../../domain/work/absences.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, integer, month, reference } from '../../core/scalars.ts';
import { done, option } from '../../core/shapes.ts';

/** Whole months: a day stands for its month. */
const input = z.strictObject({
  start: z.optional(day),
  end: z.optional(day),
  year: z.optional(integer(1900, 2999)),
  month: z.optional(month),
  consultant: z.optional(reference),
});

const heading = z.extend(done, { start: day, end: day });

const utilisation = z.object({
  workingDays: z.number(),
  /** Leave and RTT. */
  leaveDays: z.number(),
  billableDays: z.number(),
  /** In percent. Null with no day to sell. */
  rate: z.nullable(z.number()),
  /** These three add up to the working days. */
  workedDays: z.number(),
  absentDays: z.number(),
  unexplainedDays: z.number(),
});

export type Utilisation = z.output<typeof utilisation>;

export const endpoints = {
  /** By default this month and the next five. It never tells the type of an absence. */
  staffing: endpoint({
    route: 'GET /reports/staffing',
    summary: summaryText.readStaffing,
    access: billers,
    input,
    output: z.extend(heading, {
      months: z.array(month),
      rows: z.array(
        z.object({
          consultant: option,
          supplier: z.nullable(option),
          month,
          workingDays: z.number(),
          /** These three add up to the working days. */
          soldDays: z.number(),
          awayDays: z.number(),
          benchDays: z.number(),
          customers: z.array(option),
          /** The person's last day that is sold, whatever the month. */
          soldUntil: z.nullable(day),
        }),
      ),
      /** Each service that sells days under an Active agreement. */
      orders: z.array(
        z.object({
          agreement: option,
          customer: option,
          service: option,
          consultants: z.array(option),
          ordered: z.number(),
          left: z.number(),
          /** In days a week. */
          pace: z.number(),
          end: day,
          /** What will be left when the agreement ends. */
          unused: z.number(),
          /** Null where the agreement ends first. */
          runsOut: z.nullable(day),
        }),
      ),
    }),
    heavy: true,
  }),
  /** By default the financial year, up to this month. */
  utilisation: endpoint({
    route: 'GET /reports/utilisation',
    summary: summaryText.readUtilisation,
    access: billers,
    input,
    output: z.extend(heading, {
      rows: z.array(z.extend(utilisation, { consultant: option, month })),
      totals: utilisation,
    }),
    heavy: true,
  }),
  /** By default this month. An absence is cut to each month that it touches. */
  absences: endpoint({
    route: 'GET /reports/absences',
    summary: summaryText.readAbsenceReport,
    access: billers,
    input,
    output: z.extend(heading, {
      rows: z.array(
        z.object({
          consultant: option,
          username: z.string(),
          month,
          type: z.enum(absenceTypes),
          from: day,
          to: day,
          half: z.boolean(),
          days: z.number(),
        }),
      ),
    }),
  }),
};
