import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, errors, request } from 'undici';
import { isRecord } from '../../api/core/scalars.ts';
import type { Text } from '../../i18n/text.ts';
import { Failed, type Failure } from './failure.ts';
import { hostOf, isPrivateHost } from './hosts.ts';

export interface OutsideRequest {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  /** With one it is a POST. */
  readonly body?: string | Uint8Array | undefined;
  /** Whether `url` may lead to this machine or its network. */
  readonly mayBePrivate: boolean;
  readonly maxBytes: number;
  readonly signal: AbortSignal;
  /** How the caller words each way to fail. */
  readonly words: {
    privateHost(values: { host: string }): Text;
    tooLarge(values: { host: string }): Text;
    unreachable(values: { host: string; code: string }): Text;
  };
  /** That of a connection which fails, or of an answer that is too large. */
  readonly scope?: Failure['scope'];
}

export interface OutsideAnswer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: Buffer;
}

/** The addresses are checked as they are connected to, since a name can be pointed anywhere after it is saved. */
function publicLookup(refusal: Failed): LookupFunction {
  return (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      const addresses = error ? [] : typeof found === 'string' ? [found] : found.map(({ address }) => address);
      done(addresses.some(isPrivateHost) ? refusal : error, found, family);
    });
}

/** One request to an address that a user gave. No redirect is followed, so its secrets go nowhere else. */
export async function callOutside(asked: OutsideRequest): Promise<OutsideAnswer> {
  const { url, headers, body, mayBePrivate, signal, words, scope } = asked;
  const host = hostOf(url);
  const refusal = new Failed(words.privateHost({ host }));
  // An address is not looked up.
  if (!mayBePrivate && isIP(host) && isPrivateHost(host)) throw refusal;
  const connect = mayBePrivate ? {} : { lookup: publicLookup(refusal) };
  const dispatcher = new Agent({ connect, maxResponseSize: asked.maxBytes });
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const answer = await request(url, { method, headers, body: body ?? null, dispatcher, signal });
    return { status: answer.statusCode, headers: answer.headers, body: Buffer.from(await answer.body.arrayBuffer()) };
  } catch (error) {
    if (error instanceof Failed) throw error;
    if (error instanceof errors.ResponseExceededMaxSizeError)
      throw new Failed(words.tooLarge({ host }), scope && 'final');
    throw new Failed(words.unreachable({ host, code: (error as NodeJS.ErrnoException).code ?? '?' }), scope);
  } finally {
    await dispatcher.destroy();
  }
}

/** Empty for an answer that is no JSON object. */
export function fieldsIn({ body }: OutsideAnswer): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(body.toString());
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}
