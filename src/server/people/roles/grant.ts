import { forbidden, refused } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { reservedRoutes } from '../permissions/catalogue.ts';
import { storedKey } from '../permissions/finding.ts';
import { grantTables, type Kind, routeOf } from '../permissions/kinds.ts';
import { type AnyPermission, allPermissions, callerHolds, heldBy } from './holdings.ts';

const MAX_NAMED = 5;

const fieldNames = { permissions: 'permissions', api_permissions: 'apipermissions' } as const;

function named(permissions: readonly AnyPermission[]): string {
  const routes = permissions.slice(0, MAX_NAMED).map(routeOf);
  return [...routes, ...(permissions.length > MAX_NAMED ? ['…'] : [])].join(', ');
}

/** In the order of the list, each once. A call can also be named as `GET /invoices`. */
async function findPermissions(context: Context, kind: Kind, keys: readonly string[]): Promise<AnyPermission[]> {
  const all = await allPermissions(context, kind);
  const known = new Map(all.flatMap((row) => [row.uid, routeOf(row)].map((key) => [key, row.id] as const)));
  const ids = new Set<number>();
  const lookUp = async (key: string): Promise<number> =>
    (await find(context, kind, await storedKey(context, kind, key), { field: fieldNames[kind] })).id;
  for (const key of keys) ids.add(known.get(key) ?? (await lookUp(key)));
  return all.filter(({ id }) => ids.has(id));
}

/** Gives a role these permissions in place of those that it had. Nobody grants one that they lack. */
export async function setGrants(
  context: Context,
  role: Row<'roles'>,
  kind: Kind,
  keys: readonly string[],
): Promise<void> {
  const wanted = await findPermissions(context, kind, keys);
  const mayGrant = await callerHolds(context, kind);
  const lacking = wanted.filter(({ id }) => !mayGrant(id));
  if (lacking.length > 0)
    throw forbidden(peopleRuleText.lacksGrants({ count: lacking.length, routes: named(lacking) }));

  const reserved = await reservedRoutes();
  const useless = wanted.filter((row) => reserved.has(routeOf(row)));
  if (useless.length > 0) context.notify('reserved', peopleRuleText.reservedPermissions({ routes: named(useless) }));
  const ids = wanted.filter((row) => !useless.includes(row)).map(({ id }) => id);

  const losesSome = [...(await heldBy(context, kind, role.id))].some((id) => !ids.includes(id));
  if (losesSome && role.id === context.user.role_id) throw refused('own-role', peopleRuleText.ownRole);
  const grants = ids.map((permission_id) => ({ permission_id }));
  await context.store.replaceParts(grantTables[kind], ['role_id', 'roles', role], grants);
}
