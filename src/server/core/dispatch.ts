import { type Answer, type Call, problemBody } from '../../api/core/call.ts';
import { type Endpoint, writes } from '../../api/core/endpoint.ts';
import { isRecord } from '../../api/core/scalars.ts';
import type { Notice } from '../../api/core/shapes.ts';
import { parseInput } from '../../api/core/validate.ts';
import { daysToSeconds, secondsToDays } from '../../api/core/wire.ts';
import { type EndpointName, loadEndpoint } from '../../api/index.ts';
import { forbidden, isProblem, Problem } from '../../domain/problem.ts';
import { sessionText } from '../../i18n/session.ts';
import { translator, verbatim } from '../../i18n/text.ts';
import { loadHandler } from '../areas.ts';
import type { Mode } from '../db/database.ts';
import { explainFailure } from '../db/failures.ts';
import { authenticate } from '../session/tokens.ts';
import { type Context, contextFor, type Exchange, type Installation } from './context.ts';
import type { Handler, Steps } from './handler.ts';

type AnyHandler = Handler<unknown, unknown>;

/** The path of every request, in this process or from HTTP: authenticate, authorise, validate, transact. */
export async function dispatch(installation: Installation, call: Call): Promise<Answer> {
  const exchange: Exchange = { options: installation.options, t: translator(call.language), notices: [] };
  try {
    const endpoint = await loadEndpoint(call.endpoint);
    const { output, zone } = await run(
      endpoint,
      await loadHandler(call.endpoint),
      stepsFor(installation, exchange, call),
    );
    const body = call.dates === 'unix' ? daysToSeconds(endpoint.output, output, zone) : output;
    return { status: endpoint.creates ? 201 : 200, body: withNotices(body, exchange.notices) };
  } catch (error) {
    const problem = isProblem(error) ? error : (explainFailure(error) ?? unexpected(error));
    return { status: problem.status, body: problemBody(problem, exchange.t) };
  }
}

async function run(endpoint: Endpoint, handler: AnyHandler, steps: Steps): Promise<{ output: unknown; zone: string }> {
  const read = (zone: string): unknown =>
    parseInput(endpoint, secondsToDays(endpoint.input, steps.call.input ?? {}, zone));
  if (typeof handler === 'function') {
    return (writes(endpoint) ? steps.commit : steps.read)(async (context) => {
      const zone = context.company.timezone;
      return { output: await handler(context, read(zone)), zone };
    });
  }
  const zone = endpoint.access === 'public' ? 'UTC' : await steps.read(async ({ company }) => company.timezone);
  return { output: await handler.staged(steps, read(zone)), zone };
}

function stepsFor(installation: Installation, exchange: Exchange, call: Call): Steps {
  const { database } = installation;
  const asUser = <T>(mode: Mode, work: (context: Context) => Promise<T>): Promise<T> =>
    database.transaction(mode, async (transaction) => {
      const context = await contextFor(transaction, exchange, await authenticate(transaction, call.token));
      if (!(await context.may(call.endpoint as EndpointName))) {
        throw forbidden(sessionText.lacksPermission({ route: (await loadEndpoint(call.endpoint)).route }));
      }
      return work(context);
    });
  return {
    call,
    exchange,
    installation,
    read: (work) => asUser('read', work),
    commit: (work) => asUser('write', work),
    write: (work) => asUser('write', work),
    anonymously: (mode, work) => database.transaction(mode, work),
  };
}

function withNotices(body: unknown, notices: readonly Notice[]): unknown {
  return notices.length > 0 && isRecord(body) ? { ...body, notices } : body;
}

function unexpected(error: unknown): Problem {
  return new Problem(
    500,
    'internal',
    verbatim(error instanceof Error ? (error.stack ?? error.message) : String(error)),
  );
}
