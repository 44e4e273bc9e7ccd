import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, errors, request } from 'undici';
import { isRecord } from '../../../api/core/scalars.ts';
import { piecesOf, quoteReply } from '../../../domain/mail/server-reply.ts';
import { oauthText } from '../../../i18n/mail/delivery.ts';
import { Failed } from './failure.ts';
import type { OAuth } from './mail-url.ts';
import { hostOf, isPrivateHost } from './token-url.ts';

export interface Grant {
  readonly accessToken: string;
  readonly lifeSeconds: number;
  /** Replaces the one that was sent. */
  readonly refreshToken: string | undefined;
}

const MAX_ANSWER_BYTES = 64 * 1024;

/** The addresses are checked as they are connected to, since a name can be pointed anywhere after it is saved. */
const publicLookup: LookupFunction = (host, options, done) =>
  lookup(host, options, (error, found, family) => {
    const addresses = error ? [] : typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(addresses.some(isPrivateHost) ? new Failed(oauthText.privateHost({ host })) : error, found, family);
  });

function formOf({ clientId, clientSecret, refreshToken, scope }: OAuth): string {
  const grant_type = refreshToken ? 'refresh_token' : 'client_credentials';
  const fields = { grant_type, client_id: clientId, client_secret: clientSecret, refresh_token: refreshToken, scope };
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== '')).toString();
}

/** No redirect is followed, so the secrets go nowhere else. */
async function post(oauth: OAuth, host: string, signal: AbortSignal): Promise<{ status: number; body: string }> {
  const connect = oauth.mayBePrivate ? {} : { lookup: publicLookup };
  const dispatcher = new Agent({ connect, maxResponseSize: MAX_ANSWER_BYTES });
  const headers = { 'content-type': 'application/x-www-form-urlencoded', accept: 'application/json' };
  try {
    const answer = await request(oauth.tokenUrl, { method: 'POST', headers, body: formOf(oauth), dispatcher, signal });
    return { status: answer.statusCode, body: await answer.body.text() };
  } catch (error) {
    if (error instanceof Failed) throw error;
    if (error instanceof errors.ResponseExceededMaxSizeError) throw new Failed(oauthText.tooLarge({ host }));
    throw new Failed(oauthText.unreachable({ host, code: (error as NodeJS.ErrnoException).code ?? '?' }));
  } finally {
    await dispatcher.destroy();
  }
}

function fieldsIn(body: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(body);
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

function tokenIn(value: unknown): string | undefined {
  return typeof value === 'string' && /^[ -~]+$/.test(value) ? value : undefined;
}

/** RFC 6749's client credentials grant (§4.4), or its refresh (§6). Only an OAuth error is quoted. */
export async function requestToken(oauth: OAuth, signal: AbortSignal): Promise<Grant> {
  const host = hostOf(oauth.tokenUrl);
  // An address is not looked up.
  if (!oauth.mayBePrivate && isIP(host) && isPrivateHost(host)) throw new Failed(oauthText.privateHost({ host }));
  const { status, body } = await post(oauth, host, signal);
  const { access_token, refresh_token, expires_in, error, error_description } = fieldsIn(body);
  const accessToken = tokenIn(access_token);
  if (status === 200 && accessToken)
    return { accessToken, lifeSeconds: Number(expires_in) || 0, refreshToken: tokenIn(refresh_token) };
  if (typeof error !== 'string') throw new Failed(oauthText.noToken({ host, status }));
  const secrets = [oauth.clientSecret, oauth.refreshToken]
    .flatMap((secret) => [secret, new URLSearchParams({ '': secret }).toString().slice(1)])
    .flatMap(piecesOf);
  const said = typeof error_description === 'string' ? `${error}: ${error_description}` : error;
  throw new Failed(oauthText.refused({ host, response: quoteReply(said, secrets) }));
}
