import { SUPERADMIN } from '../../api/core/endpoint.ts';
import { type Actor, type Context, findActors } from '../core/context.ts';
import type { Row } from '../db/tables/index.ts';
import { savedSettings } from '../mail/outlet.ts';

async function hasAllRightsOf({ store }: Context, holder: Actor, other: Actor): Promise<boolean> {
  if (holder.role_name === SUPERADMIN) return true;
  if (other.role_name === SUPERADMIN) return false;
  const grants = store.from('role_api_permissions').select('permission_id');
  const lacking = grants
    .where('role_id', '=', other.role_id)
    .where('permission_id', 'not in', grants.where('role_id', '=', holder.role_id));
  return (await lacking.limit(1).executeTakeFirst()) === undefined;
}

/**
 * Whoever chooses the mail server can read what goes through it, and a password link is the account. So the saved
 * settings serve for a user's link only if the person who saved them has every right that this user has.
 */
export async function trustedSettings(context: Context, user: Row<'users'>): Promise<Row<'mail_settings'> | undefined> {
  const settings = await savedSettings(context);
  if (!settings?.saved_by) return undefined;
  const actor = (id: number): Promise<Actor> =>
    findActors(context.store.transaction).where('users.id', '=', id).executeTakeFirstOrThrow();
  return (await hasAllRightsOf(context, await actor(settings.saved_by), await actor(user.id))) ? settings : undefined;
}

/** Where a link leads: the company's own setting or, for a company that has none yet, the one that a superadmin saved. */
export async function trustedServerUrl(context: Context, user: Row<'users'>): Promise<string | undefined> {
  const own = (await trustedSettings(context, user))?.server_url;
  if (own) return own;
  const shared = findActors(context.store.transaction)
    .innerJoin('mail_settings', 'mail_settings.saved_by', 'users.id')
    .select('server_url')
    .where('roles.name', '=', SUPERADMIN)
    .where('server_url', '!=', '');
  return (await shared.orderBy('mail_settings.id').executeTakeFirst())?.server_url;
}
