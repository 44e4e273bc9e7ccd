import { type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici';
import { invalid } from '../domain/problem.ts';
import { httpText } from '../i18n/core/http.ts';
import { isLoopback } from './plain-http.ts';

const connect = { timeout: 10_000 };
const TUNNEL_TIMEOUT_MS = 30_000;

/** The way to one server. */
export interface Route {
  readonly dispatcher: Dispatcher;
  /** The proxy that requests have gone to, without its password. */
  proxy(): string | undefined;
}

/** A proxy did not open a tunnel: it gave `answer`, or could not be reached, for the `cause`. */
export class TunnelFailure extends Error {
  readonly answer: Pick<Dispatcher.ConnectData, 'statusCode' | 'headers'> | undefined;

  constructor(answer: TunnelFailure['answer'], cause?: unknown) {
    super('No tunnel', { cause });
    this.answer = answer;
  }
}

/** undici keeps nothing of a proxy's refusal but a sentence, and reports a proxy's failure as it does a server's. */
function tunnelsThrough(proxy: URL, options: object, onUse: () => void): Dispatcher {
  const pool = new Pool(proxy.origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS });
  const open = pool.connect.bind(pool);
  return Object.assign(pool, {
    connect: async (request: Dispatcher.ConnectOptions) => {
      onUse();
      const answer = await open(request).catch((cause: unknown) => Promise.reject(new TunnelFailure(undefined, cause)));
      if (answer.statusCode === 200) return answer;
      answer.socket.on('error', () => undefined).destroy();
      throw new TunnelFailure(answer);
    },
  });
}

/** As for curl, each scheme has its own variable, lower case wins, and a proxy with no scheme is plain HTTP. */
function proxyFor({ protocol }: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const lower = `${protocol.slice(0, -1)}_proxy`;
  const name = env[lower] === undefined ? lower.toUpperCase() : lower;
  const typed = env[name]?.trim();
  if (!typed) return undefined;
  const url = typed.includes('://') ? typed : `http://${typed}`;
  if (!URL.canParse(url) || !/^https?:/i.test(url)) throw invalid(httpText.badProxy({ name }));
  return new URL(url);
}

/** To a proxy, the addresses of this machine would mean its own. */
function isThisMachine({ href, hostname }: URL): boolean {
  return isLoopback(href) || /^(0\.0\.0\.0|\[::\]|.+\.localhost)$/.test(hostname);
}

export function routeTo(server: URL, env: NodeJS.ProcessEnv): Route {
  const proxy = isThisMachine(server) ? undefined : proxyFor(server, env);
  if (!proxy) return { dispatcher: new Pool(server.origin, { connect }), proxy: () => undefined };
  // The agent applies NO_PROXY, and does not say what it chose.
  let isUsed = false;
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxy.href,
    httpsProxy: proxy.href,
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
    // Many proxies open tunnels to port 443 only, so plain HTTP is handed over as it is.
    proxyTunnel: false,
    connect,
    proxyTls: connect,
    clientFactory: (url, options) =>
      tunnelsThrough(url, options, () => {
        isUsed = true;
      }),
    factory: (origin, options) => {
      isUsed ||= new URL(origin).origin === proxy.origin;
      return new Pool(new URL(origin).origin, options);
    },
  });
  return { dispatcher, proxy: () => (isUsed ? proxy.origin : undefined) };
}
