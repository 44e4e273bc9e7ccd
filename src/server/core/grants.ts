import { type Method, SUPERADMIN, splitRoute } from '../../api/core/endpoint.ts';
import { type EndpointName, loadEndpoint } from '../../api/index.ts';
import { namedPermissions, type PermissionName } from '../../api/permissions.ts';
import type { Transaction } from '../db/database.ts';
import { fixedQuery } from '../db/fixed-query.ts';

interface Holder {
  readonly role_id: number;
  readonly role_name: string;
  readonly role_enabled: number;
}

const findGrants = fixedQuery((db, roleId: number, method: Method, path: string) =>
  db
    .selectFrom('api_permissions')
    .innerJoin('role_api_permissions', 'role_api_permissions.permission_id', 'api_permissions.id')
    .select('api_permissions.id')
    .where('route', '=', path)
    .where('method', '=', method)
    .where('enabled', '=', 1)
    .where('role_id', '=', roleId),
);

/** Denies by default. It asks the database every time, so a change takes effect on the next call. */
export async function isGranted(
  transaction: Transaction,
  user: Holder,
  name: EndpointName | PermissionName,
): Promise<boolean> {
  if (user.role_name === SUPERADMIN) return true;
  const { route, access } =
    name in namedPermissions ? namedPermissions[name as PermissionName] : await loadEndpoint(name);
  if (typeof access === 'string') return access !== 'superadmin';
  if (user.role_enabled === 0) return false;
  const { method, path } = splitRoute(route);
  return (await findGrants(transaction, user.role_id, method, path)).length > 0;
}
