import { setTimeout as pause } from 'node:timers/promises';
import { type Dispatcher, Pool } from 'undici';
import { type Answer, type Call, problemBody } from '../api/core/call.ts';
import { type Endpoint, writes } from '../api/core/endpoint.ts';
import { headerNames } from '../api/core/headers.ts';
import { type Download, download } from '../api/core/shapes.ts';
import { loadEndpoint } from '../api/index.ts';
import { oneLine } from '../domain/plain-text.ts';
import { invalid, isProblem, Problem, unavailable } from '../domain/problem.ts';
import { httpText } from '../i18n/http.ts';
import { translator } from '../i18n/text.ts';
import type { Transport } from './client.ts';
import { type HttpRequest, httpRequest } from './http-request.ts';

interface Reply {
  readonly status: number;
  readonly headers: Dispatcher.ResponseData['headers'];
  readonly bytes: Buffer;
}

const CONNECT_TIMEOUT_MS = 10_000;
/** Together, long enough for a server to restart. */
const RETRY_PAUSES_MS = [50, 250, 1000, 3000];
const droppedCodes = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET']);

function serverAddress(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol)) throw invalid(httpText.badUrl({ url: oneLine(url) }));
  return address;
}

function downloadIn({ headers, bytes }: Reply): Download {
  const fileName = /filename\*=UTF-8''([^;]+)/.exec(String(headers['content-disposition']))?.[1];
  if (!fileName) throw new TypeError('A download has a file name');
  const notices = headers[headerNames.notices];
  return {
    fileName: decodeURIComponent(fileName),
    contentType: String(headers['content-type']),
    bytes,
    ...(notices && { notices: JSON.parse(decodeURIComponent(String(notices))) }),
  };
}

function answerIn(reply: Reply, endpoint: Endpoint, url: string): Answer {
  const { status, headers, bytes } = reply;
  const isSuccess = status < 300;
  try {
    if (isSuccess && endpoint.output === download) return { status, body: downloadIn(reply) };
    const expected = isSuccess ? 'application/json' : 'application/problem+json';
    if (String(headers['content-type']).startsWith(expected)) return { status, body: JSON.parse(bytes.toString()) };
  } catch {
    // Reported below, like anything else that our server would not say.
  }
  const isFromProxy = [413, 503, 504].includes(status);
  throw new Problem(isFromProxy ? status : 502, 'bad-gateway', httpText.notComptoir({ url, status }));
}

function networkProblem(url: string, reason: string, mayHaveWritten: boolean): Problem {
  if (mayHaveWritten) return unavailable('unreachable', httpText.lostAnswer({ url, reason }));
  const explain = /CERT|SIGNATURE/.test(reason) ? httpText.untrusted : httpText.unreachable;
  return unavailable('unreachable', explain({ url, reason }));
}

/** Calls `comptoir serve`. Like the server itself, it turns every failure into an answer. */
export function httpTransport(url: string): Transport {
  const address = serverAddress(url);
  const prefix = address.pathname.replace(/\/$/, '');
  const shownUrl = address.origin + prefix;
  const pool = new Pool(address.origin, { connect: { timeout: CONNECT_TIMEOUT_MS } });

  async function exchange(request: HttpRequest): Promise<Reply> {
    const { statusCode, headers, body } = await pool.request({ ...request, path: prefix + request.path });
    return { status: statusCode, headers, bytes: Buffer.from(await body.arrayBuffer()) };
  }

  /** A server that was never reached is reported at once; one that dropped the connection is asked again. */
  async function exchangeWithRetries(request: HttpRequest, endpoint: Endpoint): Promise<Reply> {
    let wasDropped = false;
    for (let attempt = 0; ; attempt++) {
      try {
        return await exchange(request);
      } catch (error) {
        const reason = (error as NodeJS.ErrnoException).code ?? (error as Error).message;
        wasDropped ||= droppedCodes.has(reason);
        const pauseMs = wasDropped ? RETRY_PAUSES_MS[attempt] : undefined;
        const wasSent = wasDropped || /HEADERS_TIMEOUT|BODY_TIMEOUT/.test(reason);
        if (pauseMs === undefined) throw networkProblem(shownUrl, reason, wasSent && writes(endpoint));
        await pause(pauseMs);
      }
    }
  }

  async function send(call: Call): Promise<Answer> {
    const endpoint = await loadEndpoint(call.endpoint);
    try {
      return answerIn(await exchangeWithRetries(await httpRequest(endpoint, call), endpoint), endpoint, shownUrl);
    } catch (error) {
      if (!isProblem(error)) throw error;
      return { status: error.status, body: problemBody(error, translator(call.language)) };
    }
  }

  return { send, close: () => pool.destroy() };
}
