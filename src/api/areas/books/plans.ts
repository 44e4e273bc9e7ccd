import * as z from 'zod/mini';
import { planFrequencies } from '../../../domain/forecast/plans.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers } from '../../core/endpoint.ts';
import { clearable, day, decimal, flag, integer, line, oneOf, reference } from '../../core/scalars.ts';
import { enabledFilter, enabledStatus, option, recordFields, taxOption } from '../../core/shapes.ts';

const plan = z.object({
  ...recordFields,
  name: z.string(),
  amount: z.number(),
  /** The default one. */
  currency: option,
  every: z.enum(planFrequencies),
  day: z.nullable(z.number()),
  start: day,
  end: z.nullable(day),
  /** By its schedule, from today on. */
  next: z.nullable(day),
  category: z.nullable(option),
  supplier: z.nullable(option),
  tax: z.nullable(taxOption),
  status: enabledStatus,
});

export type PlannedItem = z.output<typeof plan>;

export const endpoints = crudEndpoints({
  path: '/plans',
  names: recordNames.plans,
  access: billers,
  fields: {
    name: line,
    /** VAT included. Money out is below zero. */
    amount: decimal,
    /** By default every month. */
    every: z.optional(oneOf(planFrequencies)),
    /** Of the month. By default that of `start`. */
    day: clearable(integer(1, 31)),
    /** By default today. */
    start: z.optional(day),
    end: clearable(day),
    /** With `supplier`, it tells which bills and payments stand for the item. */
    category: clearable(reference),
    supplier: clearable(reference),
    /** The VAT that the amount includes. */
    tax: clearable(reference),
    status: z.optional(flag),
  },
  record: plan,
  row: plan,
  sorts: ['id', 'name', 'amount', 'every', 'status'],
  filters: enabledFilter,
});
