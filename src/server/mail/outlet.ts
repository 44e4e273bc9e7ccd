import { refused } from '../../domain/problem.ts';
import { transportText } from '../../i18n/mail-rules.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../db/tables/index.ts';
import { readMailUrl, type Transport } from './mail-url.ts';

export interface Address {
  readonly name: string;
  readonly address: string;
}

/** How a company's mail leaves. */
export interface Outlet {
  readonly transport: Transport;
  readonly from: Address;
  /** Where replies go, when the sender is not the company's own address. */
  readonly replyTo: string | undefined;
}

export function savedSettings({ store }: Context): Promise<Row<'mail_settings'> | undefined> {
  return store.from('mail_settings').selectAll().executeTakeFirst();
}

function transportOf({ options }: Context, saved: Row<'mail_settings'> | undefined): Transport | undefined {
  if (options.mailUrl) return readMailUrl(options.mailUrl, 'COMPTOIR_MAIL_URL');
  if (!saved?.url) return undefined;
  const transport = readMailUrl(saved.url, 'url');
  return transport.kind === 'file' ? transport : { ...transport, password: saved.password };
}

export async function isMailConfigured(context: Context): Promise<boolean> {
  return transportOf(context, await savedSettings(context)) !== undefined;
}

export async function outletOf(context: Context): Promise<Outlet> {
  const { name, email } = context.company;
  const saved = await savedSettings(context);
  const transport = transportOf(context, saved);
  if (!transport) throw refused('mail-not-set-up', transportText.none);
  const address = saved?.sender || email;
  if (!address) throw refused('mail-not-set-up', transportText.noSender);
  return { transport, from: { name, address }, replyTo: email && email !== address ? email : undefined };
}

/** Refuses a send, before anything has changed, when the mail would have no way out. */
export async function checkMailConfigured(context: Context): Promise<void> {
  await outletOf(context);
}
