import { oauthText } from '../../../i18n/mail/delivery.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Database } from '../../db/database.ts';
import { Failed } from '../../outside/failure.ts';
import type { OAuth } from './mail-url.ts';

interface Held {
  readonly version: number | undefined;
  readonly token: Promise<string>;
  expires: number;
}

/** A token must still be good when a slow mail server gets to it. */
const MARGIN_SECONDS = 600;

/** By the id of their settings, and in memory only. Deliveries share a request, as a refresh token may work just once. */
const tokens = new WeakMap<Database, Map<number | undefined, Held>>();

/** Another delivery may have used the refresh token up since this one read its settings. */
async function withLatestToken(database: Database, oauth: OAuth): Promise<OAuth> {
  const { saved, refreshToken } = oauth;
  if (!saved || !refreshToken) return oauth;
  const latest = await database.transaction('read', ({ db }) =>
    db
      .selectFrom('mail_settings')
      .select('refresh_token')
      .where((eb) => eb.and(saved))
      .executeTakeFirst(),
  );
  return { ...oauth, refreshToken: latest?.refresh_token ?? refreshToken };
}

/** Unless someone has changed the token or its server meanwhile. It is nobody's edit, so it has no audit line. */
async function keepRefreshToken(database: Database, oauth: OAuth, refresh_token: string): Promise<void> {
  const { saved, refreshToken, tokenUrl } = oauth;
  if (!saved || !refreshToken || refresh_token === refreshToken) return;
  await database.transaction('write', ({ db }) =>
    db
      .updateTable('mail_settings')
      .set({ refresh_token })
      .where((eb) => eb.and({ id: saved.id, refresh_token: refreshToken, token_url: tokenUrl }))
      .execute(),
  );
}

/** A request that is under way is left to end. */
export function forgetAccessToken(database: Database, { saved }: OAuth): void {
  const held = tokens.get(database)?.get(saved?.id);
  if (held && held.expires !== Infinity) held.expires = 0;
}

export function accessToken(database: Database, oauth: OAuth, signal: AbortSignal): Promise<string> {
  const { saved, clientId, clientSecret, refreshToken } = oauth;
  const all = tokens.get(database) ?? new Map<number | undefined, Held>();
  const held = all.get(saved?.id);
  if (held && held.version === saved?.version && held.expires > nowSeconds()) return held.token;

  async function ask(): Promise<string> {
    if (!clientId || !(clientSecret || refreshToken)) throw new Failed(oauthText.incomplete);
    const { requestToken } = await import('../../outside/token-request.ts');
    const latest = await withLatestToken(database, oauth);
    const grant = await requestToken(latest, signal);
    if (grant.refreshToken) await keepRefreshToken(database, latest, grant.refreshToken);
    fresh.expires = nowSeconds() + grant.lifeSeconds - MARGIN_SECONDS;
    return grant.accessToken;
  }
  const fresh: Held = { version: saved?.version, token: ask(), expires: Infinity };
  fresh.token.catch(() => {
    fresh.expires = 0;
  });
  tokens.set(database, all.set(saved?.id, fresh));
  return fresh.token;
}
