import type { Permission } from '../../api/areas/permissions.ts';
import type { Parsed } from '../../api/index.ts';
import { stampsOf } from '../core/records.ts';
import { bit } from '../db/tables/columns.ts';
import type { Changes, Row } from '../db/tables/index.ts';

export function presentPermission(row: Row<'permissions'>): Permission {
  const { uid, name, description, route } = row;
  return { ...stampsOf(row), uid, name, description, route, status: row.enabled };
}

export function permissionColumns(fields: Partial<Parsed<'permissions.create'>>): Changes<'permissions'> {
  const { name, description, route } = fields;
  return { name, description, route, enabled: bit(fields.status) };
}

export const permissionSorts = {
  id: 'id',
  uid: 'uid',
  name: 'search',
  description: 'description',
  route: 'route',
  status: 'enabled',
} as const;
