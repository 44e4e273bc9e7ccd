import { refused } from '../../../domain/problem.ts';
import { transportText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Store } from '../../core/store.ts';
import type { Row } from '../../tables.ts';
import type { Outlet } from '../transport/addresses.ts';
import { type OAuth, readMailUrl, readSharedMailUrl, type Transport } from '../transport/mail-url.ts';
import { isTrusted, lastChoice, superadminRights, unknownChoice } from './choices.ts';
import { isAnothersAddress } from './sender.ts';

type Saved = Row<'mail_settings'>;

export function savedSettings({ store }: Pick<Context, 'store'>): Promise<Saved | undefined> {
  return store.from('mail_settings').selectAll().executeTakeFirst();
}

async function isSuperadmins(store: Store, saved: Saved, column: 'url' | 'token_url'): Promise<boolean> {
  const choices = [(await lastChoice(store, 'mail_settings', saved.id, column)) ?? unknownChoice];
  return isTrusted(store, { name: column, shown: saved[column], choices }, superadminRights);
}

async function oauthOf(store: Store, saved: Saved): Promise<OAuth | undefined> {
  if (!saved.token_url) return undefined;
  return {
    tokenUrl: saved.token_url,
    clientId: saved.client_id,
    clientSecret: saved.client_secret,
    refreshToken: saved.refresh_token,
    scope: saved.scope,
    mayBePrivate: await isSuperadmins(store, saved, 'token_url'),
    saved: { id: saved.id, version: saved.version },
  };
}

async function transportOf({ options, store }: Context, saved: Saved | undefined): Promise<Transport | undefined> {
  if (options.mailUrl) return readSharedMailUrl(options.mailUrl);
  if (!saved?.url) return undefined;
  const transport = readMailUrl(saved.url, 'url');
  if (transport.kind === 'file') return transport;
  return { ...transport, password: saved.password, oauth: await oauthOf(store, saved) };
}

export async function isMailConfigured(context: Context): Promise<boolean> {
  return (await transportOf(context, await savedSettings(context))) !== undefined;
}

/**
 * A relay takes the installation's word for who the sender is. Only on an account that the company set up for itself
 * does the mail server know better, and decide.
 */
async function hasOwnAccount({ options, store }: Context, saved: Saved | undefined): Promise<boolean> {
  if (options.mailUrl || !saved || !(saved.password || saved.token_url)) return false;
  return !(await isSuperadmins(store, saved, 'url'));
}

/** `borrowed`: it is another company's, so the mail server must really ask for this one's sign-in. */
export async function rightTo(
  context: Context,
  saved: Saved | undefined,
  address: string,
): Promise<'free' | 'borrowed' | 'taken'> {
  if (!(await isAnothersAddress(context, address))) return 'free';
  return (await hasOwnAccount(context, saved)) ? 'borrowed' : 'taken';
}

export async function outletOf(context: Context): Promise<Outlet> {
  const { name, email } = context.company;
  const saved = await savedSettings(context);
  const transport = await transportOf(context, saved);
  if (!transport) throw refused('mail-not-set-up', transportText.none);
  const address = saved?.sender || email;
  if (!address) throw refused('mail-not-set-up', transportText.noSender);
  const toSend = await rightTo(context, saved, address);
  if (toSend === 'taken') throw refused('mail-not-set-up', transportText.senderTaken({ address }));
  const toReply = email && email !== address ? await rightTo(context, saved, email) : undefined;
  const replyTo = toReply && toReply !== 'taken' ? email : undefined;
  const mustSignIn = toSend === 'borrowed' || toReply === 'borrowed';
  return {
    transport: transport.kind === 'file' ? transport : { ...transport, mustSignIn },
    from: { name, address },
    replyTo,
  };
}

/** Refuses a send, before anything has changed, when the mail would have no way out. */
export async function checkMailConfigured(context: Context): Promise<void> {
  await outletOf(context);
}
