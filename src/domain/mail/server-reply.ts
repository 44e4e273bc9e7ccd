import { oneLine } from '../plain-text.ts';

const MAX_CHARACTERS = 300;
/** All that is searched for secrets. It is far more than is shown. */
const READ_CHARACTERS = 20_000;
const PIECE_CHARACTERS = 8;

/** A server may cut short, or wrap, what it echoes. No piece of a secret shows if none of these does. */
export function piecesOf(secret: string): string[] {
  const count = Math.max(secret.length - PIECE_CHARACTERS + 1, 1);
  return Array.from({ length: count }, (_, start) => secret.slice(start, start + PIECE_CHARACTERS));
}

/**
 * What another server said, fit to show and to store: one short line, without any of `secrets`. Long runs of
 * hexadecimal go too, as a filter may quote the mail that it turns down, and so a link's token.
 */
export function quoteReply(reply: string, secrets: readonly string[]): string {
  const words = oneLine(reply.slice(0, READ_CHARACTERS).replace(/\r?\n\d{3}[ -](\d\.\d+\.\d+ )?/g, ' '));
  const isSecret = new Uint8Array(words.length);
  for (const secret of new Set(secrets.filter(Boolean).map(oneLine))) {
    for (let at = words.indexOf(secret); at >= 0; at = words.indexOf(secret, at + 1))
      isSecret.fill(1, at, at + secret.length);
  }
  const shown = words.split('').map((character, at) => (!isSecret[at] ? character : isSecret[at - 1] ? '' : '…'));
  return [...shown.join('').replace(/[0-9a-f]{16,}/g, '…')].slice(0, MAX_CHARACTERS).join('').trim();
}
