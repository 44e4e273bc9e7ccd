import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { admins, endpoint } from '../../core/endpoint.ts';
import { filled, flag, forms, matching, optionalLine, reference } from '../../core/scalars.ts';
import { bit, enabledFilter, option, optionQuery, recordFields } from '../../core/shapes.ts';

export const permissionFields = {
  name: filled(forms.name),
  description: optionalLine,
  route: filled(matching(/^\/[^\s\p{Cc}]*$/u, peopleRuleText.notRoute)),
  status: z.optional(flag),
};

export const permission = z.object({
  ...recordFields,
  uid: z.string(),
  name: z.string(),
  description: z.string(),
  route: z.string(),
  status: bit,
});

const switchOption = z.extend(option, {
  uid: z.string(),
  description: z.string(),
  /** Empty for a web permission. */
  method: z.string(),
  route: z.string(),
  /** Whether the role holds it. */
  status: bit,
  /** Whether the caller holds it, and so may give it. */
  grantable: z.boolean(),
});

/** Every permission that a role can hold, as a switch. */
export const switches = {
  access: admins,
  input: z.strictObject({ ...optionQuery, roleUid: z.optional(reference) }),
  output: z.array(switchOption),
};

export type Permission = z.output<typeof permission>;
export type PermissionSwitch = z.output<typeof switchOption>;

export const endpoints = {
  ...crudEndpoints({
    path: '/permissions',
    names: recordNames.webPermissions,
    access: 'superadmin',
    fields: permissionFields,
    record: permission,
    row: permission,
    sorts: ['id', 'uid', 'name', 'description', 'route', 'status'],
    filters: enabledFilter,
  }),
  options: endpoint({ route: 'GET /permissions/options', summary: summaryText.listWebPermissionsRole, ...switches }),
};
