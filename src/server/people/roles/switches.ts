import type { PermissionSwitch } from '../../../api/areas/people/permissions.ts';
import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import type { Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import { reservedRoutes } from '../permissions/catalogue.ts';
import { searchPermissions } from '../permissions/finding.ts';
import { type Kind, routeOf } from '../permissions/kinds.ts';
import { callerHolds, heldBy } from './holdings.ts';
import { findRole } from './names.ts';

/** Every permission that a role can hold, and whether this one does. */
export async function listSwitches(
  context: Context,
  kind: Kind,
  { roleUid, query }: Parsed<'permissions.options'>,
): Promise<PermissionSwitch[]> {
  const role = roleUid === undefined ? undefined : await findRole(context, roleUid, 'roleUid');
  const held = role ? await heldBy(context, kind, role.id) : new Set();
  const mayGrant = await callerHolds(context, kind);
  const reserved = await reservedRoutes();
  return (await searchPermissions(context, kind, query))
    .filter((row) => !reserved.has(routeOf(row)))
    .map(({ id, uid, name, description, method = '', route }) => ({
      value: uid,
      label: name,
      uid,
      description,
      method,
      route,
      status: bit(held.has(id) || role?.name === SUPERADMIN),
      grantable: mayGrant(id),
    }));
}
