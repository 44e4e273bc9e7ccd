import { httpText } from '../i18n/http.ts';
import type { Text } from '../i18n/text.ts';

/** What to tell someone before their password goes to `url`, when it would cross a network unencrypted. */
export function plainHttpWarning(url: string | undefined): Text | undefined {
  if (!url || !URL.canParse(url)) return undefined;
  const { protocol, hostname, origin } = new URL(url);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === 'http:' && !isLoopback ? httpText.passwordInClear({ url: origin }) : undefined;
}
