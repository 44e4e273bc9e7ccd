import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import { roleTitle } from '../../../api/role-title.ts';
import { forbidden, type Problem } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { grantTables, type Kind, kinds } from '../permissions/kinds.ts';

export type AnyPermission = Row<'permissions'> & { readonly method?: string };

export function allPermissions({ store }: Context, kind: Kind): Promise<AnyPermission[]> {
  // The two tables differ only by `method`.
  return store
    .from(kind as 'permissions')
    .selectAll()
    .orderBy('id')
    .execute();
}

/** The ids of what a role was granted. A permission that is disabled counts too, as it can be enabled again. */
export async function heldBy({ store }: Context, kind: Kind, roleId: number): Promise<Set<number>> {
  const grants = await store.parts(grantTables[kind], 'role_id', roleId);
  return new Set(grants.map((grant) => grant.permission_id));
}

/** Whether the caller holds a permission, by its id. */
export async function callerHolds(context: Context, kind: Kind): Promise<(id: number) => boolean> {
  if (context.isSuperadmin) return () => true;
  const own = await heldBy(context, kind, context.user.role_id);
  return (id) => own.has(id);
}

/** Whether a role has nothing that the caller lacks. Only then may they give it, change it or manage its users. */
export async function isWithinReach(context: Context, role: Row<'roles'>): Promise<boolean> {
  if (context.isSuperadmin) return true;
  if (role.name === SUPERADMIN) return false;
  for (const kind of kinds) {
    if (![...(await heldBy(context, kind, role.id))].every(await callerHolds(context, kind))) return false;
  }
  return true;
}

export function outOfReach(role: string): Problem {
  return forbidden(peopleRuleText.roleAboveYou({ role: roleTitle(role) }));
}
