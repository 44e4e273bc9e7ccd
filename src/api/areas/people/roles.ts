import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { admins, endpoint } from '../../core/endpoint.ts';
import { filled, flag, forms, optionalLine, reference } from '../../core/scalars.ts';
import { bit, enabledFilter, optionQuery, options, recordFields } from '../../core/shapes.ts';

const row = z.object({ ...recordFields, uid: z.string(), name: z.string(), description: z.string(), status: bit });
const role = z.extend(row, { permissions: z.array(z.string()), apipermissions: z.array(z.string()) });

export type RoleRow = z.output<typeof row>;
export type Role = z.output<typeof role>;

/** The uids of all that the role is to hold. */
const grants = z.optional(z.array(reference).check(z.maxLength(limits.pageSize)));

export const endpoints = {
  ...crudEndpoints({
    path: '/roles',
    names: recordNames.roles,
    access: admins,
    fields: {
      name: filled(forms.code, 60),
      description: optionalLine,
      status: z.optional(flag),
      permissions: grants,
      apipermissions: grants,
    },
    record: role,
    row,
    sorts: ['id', 'uid', 'name', 'description', 'status'],
    filters: enabledFilter,
  }),
  /** Only those that the caller may give to someone. */
  options: endpoint({
    route: 'GET /list/role-options',
    summary: summaryText.pickRole,
    access: admins,
    input: z.strictObject(optionQuery),
    output: options,
  }),
};
