import type { ApiPermission } from '../../api/areas/people/api-permissions.ts';
import type { Permission } from '../../api/areas/people/permissions.ts';
import { methods } from '../../api/core/endpoint.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { permissionText } from '../../i18n/people/people.ts';
import { verbatim } from '../../i18n/text.ts';
import { textColumn } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Column, Resource } from '../core/resource.ts';
import { nameField } from '../reference/fields.ts';

const naming: readonly Column<Permission>[] = [
  idColumn,
  textColumn('uid', commonText.uid, 5),
  textColumn('name', commonText.name, 1),
  textColumn('description', commonText.description, 5),
];

const routeColumn = textColumn('route', permissionText.route, 1);

const otherFields: readonly Field[] = [
  { name: 'route', label: permissionText.route, kind: 'text', required: true },
  { name: 'description', label: commonText.description, kind: 'text' },
  enabledField,
];

export const webPermissions: Resource<Permission> = {
  noun: 'permission',
  area: 'permissions',
  labels: permissionText.web,
  route: siteMap.webPermissions.route,
  recordRoutes: ['/settings/permissions'],
  columns: [...naming, routeColumn, enabledColumn],
  statuses: enabledChoices,
  fields: [nameField, ...otherFields],
  example: '--name Holidays --route /settings/holidays',
  nameOf: (row) => row.name,
};

export const apiPermissions: Resource<ApiPermission> = {
  noun: 'api-permission',
  area: 'apiPermissions',
  labels: permissionText.api,
  route: siteMap.apiPermissions.route,
  recordRoutes: ['/settings/apipermissions'],
  columns: [...naming, textColumn('method', permissionText.method, 1), routeColumn, enabledColumn],
  statuses: enabledChoices,
  fields: [
    nameField,
    {
      name: 'method',
      label: permissionText.method,
      kind: 'choice',
      required: true,
      choices: methods.map((method) => ({ value: method, name: method.toLowerCase(), label: verbatim(method) })),
    },
    ...otherFields,
  ],
  example: "--name 'List holidays' --method get --route /holidays",
  nameOf: (row) => row.name,
};
