import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { endpoint, methods } from '../../core/endpoint.ts';
import { oneOf } from '../../core/scalars.ts';
import { done, enabledFilter, nothing } from '../../core/shapes.ts';
import { permission, permissionFields, switches } from './permissions.ts';

const apiPermission = z.extend(permission, { method: z.string() });

export type ApiPermission = z.output<typeof apiPermission>;

export const endpoints = {
  ...crudEndpoints({
    path: '/apipermissions',
    names: recordNames.apiPermissions,
    access: 'superadmin',
    fields: { ...permissionFields, method: oneOf(methods) },
    record: apiPermission,
    row: apiPermission,
    sorts: ['id', 'uid', 'name', 'description', 'method', 'route', 'status'],
    filters: enabledFilter,
  }),
  options: endpoint({
    route: 'GET /apipermissions/options',
    summary: summaryText.listApiPermissionsRole,
    ...switches,
  }),
  generate: endpoint({
    route: 'POST /apipermissions/generate',
    summary: summaryText.addMissingPermissions,
    access: 'superadmin',
    input: nothing,
    output: z.extend(done, { added: z.number() }),
  }),
};
