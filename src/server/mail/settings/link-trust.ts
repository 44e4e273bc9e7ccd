import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import { trustText } from '../../../i18n/mail/trust.ts';
import { joined, type Text } from '../../../i18n/text.ts';
import { type Context, findActors } from '../../core/context.ts';
import type { Store } from '../../core/store.ts';
import type { Row } from '../../tables.ts';
import { type Chosen, isTrusted, type Rights, superadminRights } from './choices.ts';
import { chosenRoute, chosenSetting } from './chosen-values.ts';
import { savedSettings } from './outlet.ts';
import { storeOf } from './sender.ts';

export async function rightsOf({ store }: Context, { role_id }: Row<'users'>): Promise<Rights> {
  return { role_id, role_name: (await store.get('roles', role_id)).name };
}

export function choosersOf({ choices }: Chosen): string[] {
  return [...new Set(choices.map(({ username }) => username).filter(Boolean))];
}

/**
 * Whoever chooses a mail's route can read it, and a password link is the account. So a link is mailed only if someone
 * with all of its user's rights chose, or vouched for, each part of the route. Answers why not, if that is not so.
 */
export async function distrustOf(context: Context, rights: Rights): Promise<Text | undefined> {
  const { store, company, options } = context;
  const doubts: Text[] = [];
  for (const value of await chosenRoute(store, await savedSettings(context), company, Boolean(options.mailUrl))) {
    if (await isTrusted(store, value, rights)) continue;
    doubts.push(trustText.chosenBy({ name: value.name, usernames: choosersOf(value).join(', ') || '?' }));
  }
  return doubts.length > 0 ? trustText.fewerRights({ values: joined(doubts) }) : undefined;
}

async function serverUrlIn(store: Store, rights: Rights): Promise<string | undefined> {
  const saved = await savedSettings({ store });
  if (!saved?.server_url) return undefined;
  return (await isTrusted(store, await chosenSetting(store, saved, 'server-url'), rights))
    ? saved.server_url
    : undefined;
}

/** Where a link leads: the company's own setting or, failing that, the one that a superadmin answers for in theirs. */
export async function trustedServerUrl(context: Context, user: Row<'users'>): Promise<string | undefined> {
  const { store } = context;
  const own = await serverUrlIn(store, await rightsOf(context, user));
  if (own) return own;
  const superadmin = await findActors(store.transaction).where('roles.name', '=', SUPERADMIN).executeTakeFirst();
  return superadmin && serverUrlIn(storeOf(store, superadmin.company_id), superadminRights);
}
