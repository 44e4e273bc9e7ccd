import type { Waits } from '../domain/mail/waits.ts';

export type DatabaseLocation = { readonly file: string } | { readonly url: string };

export interface ServerOptions {
  readonly database: DatabaseLocation;
  /** Pins the calendar day. It moves no timestamp or expiry. */
  readonly today?: string | undefined;
  /** The mail transport, in place of each company's setting. */
  readonly mailUrl?: string | undefined;
  /** In place of the usual waits for a mail server. */
  readonly mailWaits?: Partial<Waits> | undefined;
  /** In place of the usual waits for an e-invoice platform, in milliseconds. */
  readonly platformWaits?: { readonly answer?: number; readonly request?: number } | undefined;
  /** How much each company may upload, as the environment gives it. */
  readonly uploadQuotaMegabytes?: string | undefined;
}
