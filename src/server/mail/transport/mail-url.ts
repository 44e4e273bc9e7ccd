import { domainToASCII, fileURLToPath } from 'node:url';
import { invalidField } from '../../../domain/problem.ts';
import { oauthText } from '../../../i18n/mail/delivery.ts';
import { transportText } from '../../../i18n/mail/rules.ts';
import { isTokenUrl } from '../../outside/hosts.ts';
import type { OAuthClient } from '../../outside/token-request.ts';

/** How to get the access token that stands in for a password. */
export interface OAuth extends OAuthClient {
  /** The settings that hold all this, unless `COMPTOIR_MAIL_URL` does. */
  readonly saved?: { readonly id: number; readonly version: number };
}

export interface SmtpServer {
  readonly kind: 'smtp' | 'smtps';
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
  readonly oauth?: OAuth | undefined;
  /** The mail bears another company's address, which only an account that the server has checked may use. */
  readonly mustSignIn?: boolean;
}

export type Transport = SmtpServer | { readonly kind: 'file'; readonly folder: string };

const usualPorts = { smtp: 587, smtps: 465 };

function transportAt(url: URL): Transport | undefined {
  if (url.search || url.hash) return undefined;
  if (url.protocol === 'file:') return { kind: 'file', folder: fileURLToPath(url) };
  const kind = url.protocol.slice(0, -1);
  if ((kind !== 'smtp' && kind !== 'smtps') || !url.hostname || url.pathname.length > 1) return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, '').toLowerCase();
  return {
    kind,
    host: host.includes('%') ? domainToASCII(host) || host : host,
    port: Number(url.port || usualPorts[kind]),
    user: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
  };
}

/**
 * Read here and not by nodemailer, whose URLs take options that can run a program. A refusal never quotes the URL,
 * which may hold a password.
 */
export function readMailUrl(url: string, field: string): Transport {
  let transport: Transport | undefined;
  try {
    transport = /^\w+:\/\//.test(url) ? transportAt(new URL(url)) : undefined;
  } catch {
    transport = undefined;
  }
  if (!transport) throw invalidField(field, transportText.notUrl);
  return transport;
}

const oauthKeys = ['token-url', 'client-id', 'client-secret', 'scope'];

/** `COMPTOIR_MAIL_URL` may end with client credentials. It takes no refresh token, as it could not keep a new one. */
export function readSharedMailUrl(url: string): Transport {
  const field = 'COMPTOIR_MAIL_URL';
  const [address = '', ...rest] = url.split('?');
  const transport = readMailUrl(address, field);
  if (rest.length === 0) return transport;
  const query = new URLSearchParams(rest.join('?'));
  const [tokenUrl = '', clientId = '', clientSecret = '', scope = ''] = oauthKeys.map((key) => query.get(key) ?? '');
  const isWhole = isTokenUrl(tokenUrl) && clientId && clientSecret;
  const isKnown = [...query.keys()].every((key) => oauthKeys.includes(key));
  if (transport.kind === 'file' || !transport.user || transport.password || !isWhole || !isKnown)
    throw invalidField(field, oauthText.notSharedUrl);
  return { ...transport, oauth: { tokenUrl, clientId, clientSecret, scope, refreshToken: '', mayBePrivate: true } };
}

export function withoutPassword(url: string): string {
  const parsed = new URL(url);
  parsed.password = '';
  return parsed.href;
}
