import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import { forbidden, refused } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import { choose, find } from '../../core/lookup.ts';
import { isWithinReach, outOfReach } from '../../people/roles/holdings.ts';
import { roleChoices, roleKey } from '../../people/roles/names.ts';
import type { Row } from '../../tables.ts';

/** Nobody takes over a user who has more than they do. */
export async function findToManage(context: Context, key: string): Promise<Row<'users'>> {
  const user = await find(context, 'users', key);
  if (!(await isWithinReach(context, await context.store.get('roles', user.role_id))))
    throw forbidden(peopleRuleText.userAboveYou({ name: user.username }));
  return user;
}

/** Giving a role grants all that it holds, so the caller must hold it too. */
export async function chooseRole(context: Context, key: string | undefined, current?: number): Promise<Row<'roles'>> {
  const name = key && (await roleKey(context, key));
  if (name === SUPERADMIN && !context.isSuperadmin) throw outOfReach(name);
  const role = await choose(context, 'roles', name, { ...roleChoices, field: 'role', current });
  if (!(await isWithinReach(context, role))) throw outOfReach(role.name);
  return role;
}

/** To be asked before a user loses their role or their access. One who has no password yet could not take over. */
export async function checkNotLastSuperadmin({ store }: Context, user: Row<'users'>): Promise<void> {
  if (user.status !== UserStatus.active || (await store.get('roles', user.role_id)).name !== SUPERADMIN) return;
  const other = await store
    .from('users')
    .select('id')
    .where('role_id', '=', user.role_id)
    .where('status', '=', UserStatus.active)
    .where('password_hash', 'is not', null)
    .where('id', '!=', user.id)
    .executeTakeFirst();
  if (!other) throw refused('last-superadmin', peopleRuleText.lastSuperadmin({ name: user.username }));
}
