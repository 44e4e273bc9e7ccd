import { domainToASCII } from 'node:url';
import type { Mailbox } from '../../../domain/mail/sender-claims.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { Transport } from './mail-url.ts';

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

export function mailboxOf(address: string): Mailbox {
  const at = address.lastIndexOf('@');
  const domain = address.slice(at + 1);
  return { local: fold(address.slice(0, at)).replace(/\+.*/, ''), domain: domainToASCII(domain) || fold(domain) };
}
