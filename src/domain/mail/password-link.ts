import { forShell } from '../shell-words.ts';
import type { LinkPurpose } from './mail-kinds.ts';

/** Two ways to use one token, each ready to paste into a shell. */
export interface PasswordLink {
  readonly command: string;
  readonly link: string;
  readonly hours: string;
}

export const lifetimeHours: Readonly<Record<LinkPurpose, number>> = { activation: 72, 'password-reset': 2 };

export function spellLink(purpose: LinkPurpose, email: string, token: string, serverUrl = ''): PasswordLink {
  const address = encodeURIComponent(email).replace('%40', '@');
  const [verb, route] =
    purpose === 'activation'
      ? ['activate', `/account/activation/${token}/email/${address}`]
      : ['reset-password', `/reset-password/${address}/token/${token}`];
  const server = serverUrl ? ['--url', serverUrl] : [];
  const line = (...words: string[]): string => ['comptoir', ...words, ...server].map(forShell).join(' ');
  return {
    command: line('auth', verb, email, token),
    link: line('open', route),
    hours: String(lifetimeHours[purpose]),
  };
}
