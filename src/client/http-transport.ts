import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import { type Answer, type Call, problemBody } from '../api/core/call.ts';
import { type Endpoint, writes } from '../api/core/endpoint.ts';
import { headerNames } from '../api/core/headers.ts';
import { type Download, download } from '../api/core/shapes.ts';
import { loadEndpoint } from '../api/index.ts';
import { oneLine } from '../domain/plain-text.ts';
import { invalid, isProblem } from '../domain/problem.ts';
import { httpText } from '../i18n/core/http.ts';
import { translator } from '../i18n/text.ts';
import type { Transport } from './client.ts';
import { foreignAnswer, networkProblem, reasonOf, type Target } from './http-failures.ts';
import { type HttpRequest, httpRequest } from './http-request.ts';
import { routeTo } from './proxy.ts';

interface Reply {
  readonly status: number;
  readonly headers: Dispatcher.ResponseData['headers'];
  readonly bytes: Buffer;
}

const READ_TIMEOUT_MS = 300_000;
/** Any other call may send mail, and a mail server has ten minutes to confirm each one. */
const WRITE_TIMEOUT_MS = 3_600_000;
/** Together, long enough for a server to restart. */
const RETRY_PAUSES_MS = [50, 250, 1000, 3000];
const droppedCodes = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET']);

/** A body past this size takes several writes. */
const FIRST_BYTES = 16_384;
const REFUSAL_WAIT_MS = 500;

/**
 * A server may refuse a call from its headers and hang up, and a write that then fails loses that answer. undici has
 * no `Expect: 100-continue`, so a second try leaves the server a moment to refuse before it sends the rest.
 */
function withBodyHeldBack({ headers, body }: HttpRequest): Partial<Dispatcher.RequestOptions> {
  if (!body || body.length <= FIRST_BYTES) return {};
  async function* parts(bytes: Buffer): AsyncGenerator<Buffer> {
    yield bytes.subarray(0, FIRST_BYTES);
    await pause(REFUSAL_WAIT_MS, undefined, { ref: false });
    yield bytes.subarray(FIRST_BYTES);
  }
  return { headers: { ...headers, 'content-length': String(body.length) }, body: Readable.from(parts(body)) };
}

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

function answerIn(reply: Reply, endpoint: Endpoint, target: Target): Answer {
  const { status, headers, bytes } = reply;
  const isSuccess = status < 300;
  try {
    if (isSuccess && endpoint.output === download) return { status, body: downloadIn(reply) };
    const expected = isSuccess ? 'application/json' : 'application/problem+json';
    if (String(headers['content-type']).startsWith(expected)) {
      const body = JSON.parse(bytes.toString());
      // A gateway may answer with a problem of its own, which has no code.
      if (isSuccess || typeof body.code === 'string') return { status, body };
    }
  } catch {
    // Reported below, like anything else that our server would not say.
  }
  throw foreignAnswer(status, headers, target, writes(endpoint));
}

/** Calls `comptoir serve`. Like the server itself, it turns every failure into an answer. */
export function httpTransport(url: string, env: NodeJS.ProcessEnv = process.env): Transport {
  const address = serverAddress(url);
  const prefix = address.pathname.replace(/\/$/, '');
  const { dispatcher, proxy } = routeTo(address, env);
  const targetOf = ({ path }: HttpRequest): Target => ({ url: address.origin + prefix, path, proxy: proxy() });

  async function exchange(request: HttpRequest, wasDropped: boolean): Promise<Reply> {
    const { statusCode, headers, body } = await dispatcher.request({
      ...request,
      ...(wasDropped && withBodyHeldBack(request)),
      origin: address.origin,
      path: prefix + request.path,
      headersTimeout: request.method === 'GET' ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS,
    });
    return { status: statusCode, headers, bytes: Buffer.from(await body.arrayBuffer()) };
  }

  /** A server that was never reached is reported at once; one that dropped the connection is asked again. */
  async function exchangeWithRetries(request: HttpRequest, endpoint: Endpoint): Promise<Reply> {
    let wasDropped = false;
    for (let attempt = 0; ; attempt++) {
      try {
        return await exchange(request, wasDropped);
      } catch (error) {
        const reason = reasonOf(error);
        wasDropped ||= droppedCodes.has(reason);
        const pauseMs = wasDropped ? RETRY_PAUSES_MS[attempt] : undefined;
        const wasSent = wasDropped || /HEADERS_TIMEOUT|BODY_TIMEOUT/.test(reason);
        if (pauseMs === undefined) throw networkProblem(error, targetOf(request), wasSent && writes(endpoint));
        await pause(pauseMs);
      }
    }
  }

  async function send(call: Call): Promise<Answer> {
    const endpoint = await loadEndpoint(call.endpoint);
    try {
      const request = await httpRequest(endpoint, call);
      return answerIn(await exchangeWithRetries(request, endpoint), endpoint, targetOf(request));
    } catch (error) {
      if (!isProblem(error)) throw error;
      return { status: error.status, body: problemBody(error, translator(call.language)) };
    }
  }

  return { send, close: () => dispatcher.destroy() };
}
