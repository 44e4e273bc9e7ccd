import type { Dispatcher } from 'undici';
import { oneLine } from '../domain/plain-text.ts';
import { Problem, unavailable } from '../domain/problem.ts';
import { httpText } from '../i18n/core/http.ts';
import { joined, type Text } from '../i18n/text.ts';
import { TunnelFailure } from './proxy.ts';

type Headers = Dispatcher.ResponseData['headers'];

/** Where a request went. */
export interface Target {
  /** The server's address, and the path that was asked for under it. */
  readonly url: string;
  readonly path: string;
  readonly proxy: string | undefined;
}

const MAX_LOCATION_CHARACTERS = 300;

export function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ?? message;
}

/** Retry-After is a number of seconds, or a date. */
function whenToRetry(headers: Headers): Text {
  const value = String(headers['retry-after']).trim();
  if (/^\d{1,9}$/.test(value)) return httpText.retryIn({ count: Number(value) });
  const count = value.endsWith('GMT') ? Math.ceil((Date.parse(value) - Date.now()) / 1000) : 0;
  return count > 0 ? httpText.retryIn({ count }) : httpText.retryLater;
}

/** Names the server's new address if the call's path is kept. Otherwise it leaves out the query, which may be a secret. */
function redirection(location: string, { url, path }: Target): Text | undefined {
  if (!URL.canParse(location, url + path)) return undefined;
  const { protocol, host, pathname } = new URL(location, url + path);
  const [asked = ''] = path.split('?');
  const page = `${protocol}//${host}${pathname}`;
  const moved = [asked, decodeURI(asked)].find((end) => page.endsWith(end));
  const to = oneLine(moved ? page.slice(0, -moved.length) : page).slice(0, MAX_LOCATION_CHARACTERS);
  return (moved && to !== url ? httpText.moved : httpText.redirected)({ url, to });
}

function proxyRefusal(status: number, headers: Headers, { url, proxy }: Target): Problem | undefined {
  if (status === 407) return new Problem(407, 'proxy-refused', httpText.proxyPassword({ proxy: proxy ?? url }));
  if (status !== 429) return undefined;
  return new Problem(429, 'too-many-requests', joined([httpText.throttled({ url }), whenToRetry(headers)], ' '));
}

/** For an answer that a Comptoir server would not give. A redirect is never followed: the token would go with it. */
export function foreignAnswer(status: number, headers: Headers, target: Target, isWrite: boolean): Problem {
  const { location } = headers;
  const isRedirect = status >= 300 && status < 400 && typeof location === 'string';
  const said = [502, 503, 504].includes(status) ? httpText.behindProxy : httpText.notComptoir;
  const cause = (isRedirect && redirection(location, target)) || said({ url: target.url, status });
  // A proxy may give up after the server has done the work.
  const detail = isWrite && status >= 500 ? joined([cause, httpText.mayBeDone], ' ') : cause;
  const isFromProxy = [413, 503, 504].includes(status);
  return proxyRefusal(status, headers, target) ?? new Problem(isFromProxy ? status : 502, 'bad-gateway', detail);
}

/** For a request that got no answer. */
export function networkProblem(error: unknown, target: Target, mayHaveWritten: boolean): Problem {
  const { url, proxy } = target;
  const tunnel = error instanceof TunnelFailure ? error : undefined;
  const reason = reasonOf(tunnel?.cause ?? error);
  if (mayHaveWritten) return unavailable('unreachable', httpText.lostAnswer({ url, reason }));
  // Without a tunnel, undici turns a 407 into an error that only its message tells apart.
  const answer = /\(407\)$/.test((error as Error).message) ? { statusCode: 407, headers: {} } : tunnel?.answer;
  if (proxy && answer) {
    const { statusCode: status, headers } = answer;
    return (
      proxyRefusal(status, headers, target) ?? unavailable('unreachable', httpText.noTunnel({ proxy, url, status }))
    );
  }
  const isProxyAtFault = proxy && (tunnel || url.startsWith('http:'));
  if (/CERT|SIGNATURE/.test(reason))
    return unavailable('unreachable', httpText.untrusted({ url: isProxyAtFault ? proxy : url, reason }));
  return unavailable(
    'unreachable',
    isProxyAtFault ? httpText.proxyUnreachable({ proxy, url, reason }) : httpText.unreachable({ url, reason }),
  );
}
