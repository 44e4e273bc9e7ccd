import * as z from 'zod/mini';
import { absenceStatuses, absenceTypes } from '../../../domain/work/absences.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import { clearable, day, flag, month, oneOf, optionalLine, optionalLongText, reference } from '../../core/scalars.ts';
import { option, recordFields } from '../../core/shapes.ts';

export const absence = z.object({
  ...recordFields,
  consultant: option,
  type: z.enum(absenceTypes),
  from: day,
  to: day,
  half: z.boolean(),
  /** Working days only. */
  days: z.number(),
  status: z.enum(absenceStatuses),
  notes: z.string(),
  /** Why it was refused. */
  reason: z.string(),
});

export type Absence = z.output<typeof absence>;

export const endpoints = {
  ...crudEndpoints({
    path: '/absences',
    names: recordNames.absences,
    access: everyone,
    fields: {
      consultant: z.optional(reference),
      type: oneOf(absenceTypes),
      from: day,
      /** Its first day, when left empty. */
      to: clearable(day),
      half: z.optional(flag),
      notes: optionalLongText,
    },
    record: absence,
    row: absence,
    sorts: ['id', 'consultant', 'type', 'from', 'to', 'status', 'created', 'updated'],
    /** The date range takes the absences that touch it. */
    filters: {
      dateStart: z.optional(day),
      dateEnd: z.optional(day),
      status: z.optional(oneOf(absenceStatuses)),
      type: z.optional(oneOf(absenceTypes)),
      month: z.optional(month),
      consultant: z.optional(reference),
    },
  }),
  approve: endpoint({
    route: 'PUT /absences/{id}/approve',
    summary: summaryText.approveAbsence,
    access: billers,
    input: byId,
    output: absence,
  }),
  refuse: endpoint({
    route: 'PUT /absences/{id}/refuse',
    summary: summaryText.refuseAbsence,
    access: billers,
    input: z.strictObject({ ...identified, reason: optionalLine }),
    output: absence,
    takesNoRecord: true,
  }),
};
