import type { RoleRow } from '../../api/areas/people/roles.ts';
import { SUPERADMIN } from '../../api/core/endpoint.ts';
import { roleTitle } from '../../api/role-title.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { roleSummaries, roleText } from '../../i18n/people/people.ts';
import { peopleRuleText } from '../../i18n/people/rules.ts';
import { type Cell, cell } from '../core/cell.ts';
import { textColumn } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';

/** A role's two lists of permissions: the field that holds each, and the call that offers it. */
export const grantLists = {
  web: { field: 'permissions', endpoint: 'permissions.options' },
  api: { field: 'apipermissions', endpoint: 'apiPermissions.options' },
} as const;

export function roleCell(name: string): Cell {
  return cell.labelled(roleTitle(name), name);
}

/** A built-in role starts with its title for a description, which would only repeat its name. */
function descriptionOf({ name, description }: RoleRow): Cell {
  const { en, fr } = roleTitle(name);
  const isTitle = Object.hasOwn(roleSummaries, name) && [en, fr].includes(description);
  return isTitle ? cell.labelled(roleSummaries[name as keyof typeof roleSummaries], description) : description;
}

export const roles: Resource<RoleRow> = {
  noun: 'role',
  area: 'roles',
  labels: roleText.labels,
  route: siteMap.roles.route,
  recordRoutes: ['/settings/role'],
  columns: [
    idColumn,
    textColumn('uid', commonText.uid, 5),
    { ...textColumn('name', commonText.name, 1), cell: (row) => roleCell(row.name) },
    { ...textColumn('description', commonText.description, 2), cell: descriptionOf },
    enabledColumn,
  ],
  statuses: enabledChoices,
  fields: [
    { name: 'name', label: commonText.name, kind: 'text', required: true, readOnlyOnUpdate: true, notDuplicated: true },
    { name: 'description', label: commonText.description, kind: 'text', readOnlyOnUpdate: true },
    enabledField,
  ],
  example: "--name ROLE_AUDITOR --description 'Reads the books'",
  nameOf: (row) => row.name,
  titleOf: (row) => roleTitle(row.name),
  locked: (row) => (row.name === SUPERADMIN ? peopleRuleText.superadminRole : undefined),
};
