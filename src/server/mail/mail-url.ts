import { fileURLToPath } from 'node:url';
import { invalidField } from '../../domain/problem.ts';
import { transportText } from '../../i18n/mail-rules.ts';

export interface SmtpServer {
  readonly kind: 'smtp' | 'smtps';
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
}

export type Transport = SmtpServer | { readonly kind: 'file'; readonly folder: string };

const usualPorts = { smtp: 587, smtps: 465 };

function transportAt(url: URL): Transport | undefined {
  if (url.search || url.hash) return undefined;
  if (url.protocol === 'file:') return { kind: 'file', folder: fileURLToPath(url) };
  const kind = url.protocol.slice(0, -1);
  if ((kind !== 'smtp' && kind !== 'smtps') || !url.hostname || url.pathname.length > 1) return undefined;
  return {
    kind,
    host: url.hostname.replace(/^\[|\]$/g, '').toLowerCase(),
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

export function withoutPassword(url: string): string {
  const parsed = new URL(url);
  parsed.password = '';
  return parsed.href;
}
