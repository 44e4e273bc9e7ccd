import type { Parsed } from '../../../api/index.ts';
import { forbidden, invalidField } from '../../../domain/problem.ts';
import { oauthText } from '../../../i18n/mail/delivery.ts';
import { transportText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import { hostOf, isPrivateHost, isTokenUrl } from '../../outside/hosts.ts';
import type { Changes, Row } from '../../tables.ts';
import { readMailUrl, type SmtpServer, withoutPassword } from '../transport/mail-url.ts';

type Saved = Row<'mail_settings'>;
type Fields = Parsed<'mailSettings.update'>;
type Columns = Changes<'mail_settings'>;

const oauthFields = ['client_id', 'client_secret', 'refresh_token', 'scope'] as const;

function checkTokenUrl(context: Context, url: string): void {
  if (!isTokenUrl(url)) throw invalidField('token_url', oauthText.notTokenUrl);
  if (isPrivateHost(hostOf(url)) && !context.isSuperadmin) throw forbidden(oauthText.privateIsReserved);
}

/** The secrets go to the token address, and what they earn to the mail server, so they follow a change of neither. */
function oauthColumns(
  context: Context,
  saved: Saved,
  fields: Fields,
  server: SmtpServer | undefined,
  isMoved: boolean,
): Columns {
  const { token_url = saved.token_url, client_id = saved.client_id, scope } = fields;
  const isNew = token_url !== saved.token_url;
  if (token_url && isNew && !server?.user) throw invalidField('token_url', transportText.passwordNeedsUser);
  if (!token_url || !server?.user) {
    const stray = oauthFields.find((field) => fields[field] && fields[field] !== saved[field]);
    if (stray) throw invalidField(stray, oauthText.needsTokenUrl);
    if (saved.token_url && token_url) context.notify('password-dropped', oauthText.secretsDropped);
    return { token_url: '', client_id: '', client_secret: '', refresh_token: '', scope: '' };
  }
  if (isNew) checkTokenUrl(context, token_url);
  // Left undefined, a secret is not written, and so cannot undo a refresh token's renewal.
  const kept = isMoved || isNew || client_id !== saved.client_id ? '' : undefined;
  const isLost = (field: 'client_secret' | 'refresh_token'): boolean =>
    saved[field] !== '' && fields[field] === undefined;
  if (kept === '' && (isLost('client_secret') || isLost('refresh_token')))
    context.notify('password-dropped', oauthText.secretsDropped);
  const { client_secret = kept, refresh_token = kept } = fields;
  return { token_url, client_id, scope, client_secret, refresh_token };
}

/** The saved password never follows the address elsewhere, or changing the address would be a way to read it. */
export function transportColumns(context: Context, saved: Saved, fields: Fields): Columns {
  const typed = fields.url ?? saved.url;
  const transport = typed ? readMailUrl(typed, 'url') : undefined;
  const url = typed === saved.url ? typed : typed && withoutPassword(typed);
  const isMoved = url !== saved.url;
  if (transport?.kind === 'file' && isMoved && !context.isSuperadmin) throw forbidden(transportText.folderIsReserved);
  const server = transport?.kind === 'file' ? undefined : transport;
  const given = fields.password ?? (server?.password || undefined);
  if (given !== undefined && !server?.user) throw invalidField('password', transportText.passwordNeedsUser);
  const oauth = oauthColumns(context, saved, fields, server, isMoved);
  if (given !== undefined && oauth.token_url) throw invalidField('password', oauthText.passwordOrToken);
  if (isMoved && given === undefined && saved.password && server?.user && !oauth.token_url)
    context.notify('password-dropped', transportText.passwordDropped);
  return { url, password: given ?? (isMoved || oauth.token_url ? '' : saved.password), ...oauth };
}
