import { randomUUID } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';
import { type Answer, type Call, type ProblemBody, problemBody } from '../../api/core/call.ts';
import { headerNames } from '../../api/core/headers.ts';
import { type Download, download } from '../../api/core/shapes.ts';
import { openApiDocument } from '../../api/openapi.ts';
import { matchRoute } from '../../api/routes.ts';
import { isProblem, Problem } from '../../domain/problem.ts';
import { httpText } from '../../i18n/http.ts';
import { translator } from '../../i18n/text.ts';
import { version } from '../../version.ts';
import { readBody } from './body.ts';
import { addressOf, callerOf, headerOf, languageOf } from './caller.ts';
import { downloadResponse, jsonResponse } from './response.ts';

export interface AppOptions {
  dispatch(call: Call): Promise<Answer>;
  /** Throws a `Problem` when the database does not answer. */
  checkDatabase(): Promise<void>;
  readonly log: Logger;
  readonly isBehindProxy: boolean;
}

interface Env {
  Bindings: HttpBindings;
  Variables: { id: string; route?: string; code?: string };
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

function respond(context: Context<Env>, answer: Answer): Response {
  if (answer.status >= 400) context.set('code', (answer.body as ProblemBody).code);
  return jsonResponse(answer);
}

export function createApp(options: AppOptions): Hono<Env> {
  const app = new Hono<Env>();
  let document: Promise<object> | undefined;

  app.use(requestLog(options));
  app.get('/health', async (context) => {
    context.set('route', 'GET /health');
    await options.checkDatabase();
    return jsonResponse({ status: 200, body: { status: 'ok', version } });
  });
  app.get('/openapi.json', async (context) => {
    context.set('route', 'GET /openapi.json');
    document ??= openApiDocument();
    return jsonResponse({ status: 200, body: await document });
  });
  app.all('*', async (context) => {
    const { incoming } = context.env;
    const method = context.req.method === 'HEAD' ? 'GET' : context.req.method;
    const { name, endpoint, inputWith } = await matchRoute(method, incoming.url ?? '/');
    context.set('route', endpoint.route);
    const input = inputWith(await readBody(incoming, endpoint));
    const answer = await options.dispatch({ endpoint: name, input, ...callerOf(incoming, options.isBehindProxy) });
    if (answer.bug) throw answer.bug;
    const isFile = answer.status < 400 && endpoint.output === download;
    return isFile ? downloadResponse(answer.body as Download) : respond(context, answer);
  });
  app.onError((error, context) => {
    if (!isProblem(error)) options.log.error({ id: context.get('id'), stack: error.stack }, 'failure');
    const problem = isProblem(error) ? error : new Problem(500, 'internal', httpText.failed);
    const t = translator(languageOf(context.env.incoming));
    return respond(context, { status: problem.status, body: problemBody(problem, t) });
  });
  return app;
}
