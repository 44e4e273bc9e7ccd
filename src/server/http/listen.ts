import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { invalid, Problem } from '../../domain/problem.ts';
import { serveText } from '../../i18n/core/serve.ts';
import { type AppOptions, createApp } from './app.ts';

export interface ListenOptions {
  readonly host: string;
  readonly port: number;
  /** In PEM. */
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer } | undefined;
  readonly isBehindProxy: boolean;
  /** Takes one JSON object a line. */
  readonly logTo: { write(line: string): void };
  /** Makes a bundle's stack trace readable. */
  readonly spellStack?: (stack: string) => string;
}

export interface Listener {
  readonly url: string;
  /** Takes no new request, and waits for those under way. */
  stop(): Promise<void>;
}

export interface Service extends Pick<AppOptions, 'receive' | 'describeApi' | 'checkDatabase' | 'log'> {
  /** Starts the work that no request asks for, and answers how to stop it. */
  start(): () => Promise<void>;
}

/** Longer than the minute for which proxies keep a connection, so that they never write to one that we closed. */
const KEEP_ALIVE_MS = 65_000;
const STOP_GRACE_MS = 35_000;

function httpServer(tls: ListenOptions['tls'], listener: RequestListener): Server {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS };
  if (!tls) return createServer(options, listener);
  try {
    return createTlsServer({ ...options, ...tls }, listener);
  } catch (error) {
    throw invalid(serveText.badTls({ reason: (error as NodeJS.ErrnoException).code ?? 'TLS' }));
  }
}

async function bind(server: Server, { host, port, tls }: ListenOptions): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? '';
    const detail =
      reason === 'EADDRINUSE' ? serveText.portTaken({ host, port }) : serveText.cannotListen({ host, port, reason });
    throw new Problem(500, 'cannot-listen', detail);
  }
  const bound = server.address() as AddressInfo;
  return `${tls ? 'https' : 'http'}://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

async function drain(server: Server): Promise<void> {
  // A client that keeps its connection busy would never leave it idle, so each answer now closes it.
  server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), STOP_GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function listen(service: Service, options: ListenOptions): Promise<Listener> {
  const { log } = service;
  const app = createApp({ ...service, isBehindProxy: options.isBehindProxy });
  const server = httpServer(options.tls, getRequestListener(app.fetch));
  const url = await bind(server, options);
  log.info({ url }, 'listening');
  const stopJobs = service.start();
  return {
    url,
    async stop() {
      await Promise.all([drain(server), stopJobs()]);
      log.info('stopped');
    },
  };
}
