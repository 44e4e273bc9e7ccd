import { randomUUID } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';
import { refusal } from '../../api/core/call.ts';
import { headerNames } from '../../api/core/headers.ts';
import { matchRoute, wrongMethod } from '../../api/routes.ts';
import { isProblem, Problem } from '../../domain/problem.ts';
import { httpText } from '../../i18n/core/http.ts';
import { translator } from '../../i18n/text.ts';
import { version } from '../../version.ts';
import { addressOf, callerOf, headerOf, languageOf } from './caller.ts';
import type { Receive } from './reception.ts';
import { jsonReply, type Reply } from './reply.ts';

export interface AppOptions {
  readonly receive: Receive;
  describeApi(): Promise<object>;
  /** Throws a `Problem` when the database does not answer. */
  checkDatabase(): Promise<void>;
  readonly log: Logger;
  readonly isBehindProxy: boolean;
}

interface Env {
  Bindings: HttpBindings;
  Variables: { id: string; route?: string; code?: string | undefined };
}

/** Logs the route as it is declared. The path, the query and the body can hold a secret, so they are left out. */
function requestLog({ log, isBehindProxy }: AppOptions): MiddlewareHandler<Env> {
  return async (context, next) => {
    const { incoming, outgoing } = context.env;
    const startMs = performance.now();
    const id = randomUUID();
    context.set('id', id);
    outgoing.setHeader(headerNames.requestId, id);
    await next();
    const { status } = context.res;
    const entry = {
      id,
      route: context.get('route'),
      status,
      code: context.get('code'),
      ms: Math.round((performance.now() - startMs) * 10) / 10,
      address: addressOf(incoming, isBehindProxy),
      client: headerOf(incoming, headerNames.clientId)?.slice(0, 64),
    };
    log[status >= 500 ? 'error' : 'info'](entry, 'request');
  };
}

function respond(context: Context<Env>, { status, headers, body, code }: Reply): Response {
  context.set('code', code);
  return new Response(body, { status, headers });
}

export function createApp(options: AppOptions): Hono<Env> {
  const app = new Hono<Env>();
  let document: Promise<Reply> | undefined;

  function page(path: string, read: () => Promise<Reply>): void {
    app.all(path, async (context) => {
      const { method } = context.req;
      if (method !== 'GET' && method !== 'HEAD') throw wrongMethod(method, path, ['GET']);
      context.set('route', `GET ${path}`);
      return respond(context, await read());
    });
  }

  app.use(requestLog(options));
  page('/health', async () => {
    await options.checkDatabase();
    return jsonReply({ status: 200, body: { status: 'ok', version } });
  });
  page('/openapi.json', () => {
    document ??= options.describeApi().then((body) => jsonReply({ status: 200, body }));
    return document.catch((error: unknown) => {
      document = undefined;
      throw error;
    });
  });
  app.all('*', async (context) => {
    const { incoming } = context.env;
    const method = context.req.method === 'HEAD' ? 'GET' : context.req.method;
    const head = { method, url: incoming.url ?? '/', caller: callerOf(incoming, options.isBehindProxy) };
    const route = await matchRoute(method, head.url);
    context.set('route', route.endpoint.route);
    return respond(context, await options.receive(context.env, head, route));
  });
  app.onError((error, context) => {
    if (!isProblem(error)) options.log.error({ id: context.get('id'), stack: error.stack }, 'failure');
    const problem = isProblem(error) ? error : new Problem(500, 'internal', httpText.failed);
    return respond(context, jsonReply(refusal(problem, translator(languageOf(context.env.incoming)))));
  });
  return app;
}
