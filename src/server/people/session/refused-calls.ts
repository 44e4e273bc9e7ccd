import type { Access, Route } from '../../../api/core/endpoint.ts';
import { loadAllEndpoints } from '../../../api/index.ts';
import { namedPermissions } from '../../../api/permissions.ts';
import type { Context } from '../../core/context.ts';

async function grantedRoutes({ store, user }: Context): Promise<Set<string>> {
  if (user.role_enabled === 0) return new Set();
  const rows = await store
    .from('role_api_permissions')
    .innerJoin('api_permissions', 'api_permissions.id', 'role_api_permissions.permission_id')
    .select(['api_permissions.method', 'api_permissions.route'])
    .where('role_id', '=', user.role_id)
    .where('api_permissions.enabled', '=', 1)
    .execute();
  return new Set(rows.map(({ method, route }) => `${method} ${route}`));
}

/** The names for which `context.may` is false, in one query, so that a client offers none of them. */
export async function refusedCalls(context: Context): Promise<string[]> {
  if (context.isSuperadmin) return [];
  const granted = await grantedRoutes(context);
  const isRefused = ({ route, access }: { route: Route; access: Access }): boolean =>
    typeof access === 'string' ? access === 'superadmin' : !granted.has(route);
  const calls = [...(await loadAllEndpoints()), ...Object.entries(namedPermissions)];
  return calls.filter(([, call]) => isRefused(call)).map(([name]) => name);
}
