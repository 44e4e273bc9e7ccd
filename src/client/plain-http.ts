import { httpText } from '../i18n/core/http.ts';
import type { Text } from '../i18n/text.ts';

export function isLoopback(url: string): boolean {
  return URL.canParse(url) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** What to tell someone before their password goes to `url`, when it would cross a network unencrypted. */
export function plainHttpWarning(url: string | undefined): Text | undefined {
  if (!url || !URL.canParse(url)) return undefined;
  const { protocol, origin } = new URL(url);
  return protocol === 'http:' && !isLoopback(url) ? httpText.passwordInClear({ url: origin }) : undefined;
}
