import { piecesOf, quoteReply } from '../../domain/mail/server-reply.ts';
import { oauthText } from '../../i18n/mail/delivery.ts';
import { Failed } from './failure.ts';
import { hostOf } from './hosts.ts';
import { callOutside, fieldsIn } from './request.ts';

export interface OAuthClient {
  readonly tokenUrl: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Without one, the client's own credentials are the grant. */
  readonly refreshToken: string;
  readonly scope: string;
  /** Whether `tokenUrl` may lead to this machine or its network. */
  readonly mayBePrivate: boolean;
  /** The credentials go in an `Authorization` header, and not in the form. */
  readonly isBasic?: boolean;
  /** Their values are secrets too. */
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Grant {
  readonly accessToken: string;
  readonly lifeSeconds: number;
  /** Replaces the one that was sent. */
  readonly refreshToken: string | undefined;
}

/** The token server turned the client down, as against being out of order. */
export class TurnedDown extends Failed {}

const MAX_ANSWER_BYTES = 64 * 1024;

function formOf({ clientId, clientSecret, refreshToken, scope, isBasic }: OAuthClient): string {
  const grant_type = refreshToken ? 'refresh_token' : 'client_credentials';
  const credentials = isBasic ? {} : { client_id: clientId, client_secret: clientSecret };
  const fields = { grant_type, ...credentials, refresh_token: refreshToken, scope };
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== '')).toString();
}

function formEncoded(value: string): string {
  return new URLSearchParams({ '': value }).toString().slice(1);
}

function basicOf({ clientId, clientSecret }: OAuthClient): string {
  return Buffer.from(`${formEncoded(clientId)}:${formEncoded(clientSecret)}`).toString('base64');
}

/** For `quoteReply`: a client's secrets, in each form in which they are sent. */
export function secretsOf(client: OAuthClient): string[] {
  const { clientSecret, refreshToken, headers = {}, isBasic } = client;
  return [clientSecret, refreshToken, ...Object.values(headers), ...(isBasic ? [basicOf(client)] : [])]
    .flatMap((secret) => [secret, formEncoded(secret)])
    .flatMap(piecesOf);
}

function tokenIn(value: unknown): string | undefined {
  return typeof value === 'string' && /^[ -~]+$/.test(value) ? value : undefined;
}

/** RFC 6749's client credentials grant (§4.4), or its refresh (§6). Only an OAuth error is quoted. */
export async function requestToken(client: OAuthClient, signal: AbortSignal): Promise<Grant> {
  const { tokenUrl: url, mayBePrivate } = client;
  const headers = {
    ...client.headers,
    ...(client.isBasic && { authorization: `Basic ${basicOf(client)}` }),
    'content-type': 'application/x-www-form-urlencoded',
    accept: 'application/json',
  };
  const body = formOf(client);
  const answer = await callOutside({
    url,
    headers,
    body,
    mayBePrivate,
    maxBytes: MAX_ANSWER_BYTES,
    signal,
    words: oauthText,
  });
  const [host, { status }] = [hostOf(url), answer];
  const { access_token, refresh_token, expires_in, error, error_description } = fieldsIn(answer);
  const accessToken = tokenIn(access_token);
  if (status === 200 && accessToken)
    return { accessToken, lifeSeconds: Number(expires_in) || 0, refreshToken: tokenIn(refresh_token) };

  const Kind = [400, 401, 403].includes(status) ? TurnedDown : Failed;
  if (typeof error !== 'string') throw new Kind(oauthText.noToken({ host, status }));
  const said = typeof error_description === 'string' ? `${error}: ${error_description}` : error;
  throw new Kind(oauthText.refused({ host, response: quoteReply(said, secretsOf(client)) }));
}
