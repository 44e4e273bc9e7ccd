import { type Answer, type Call, refusal } from '../api/core/call.ts';
import { type Endpoint, writes } from '../api/core/endpoint.ts';
import { isRecord } from '../api/core/scalars.ts';
import { download, type Notice } from '../api/core/shapes.ts';
import { parseInput } from '../api/core/validate.ts';
import { daysToSeconds, secondsToDays } from '../api/core/wire.ts';
import { type EndpointName, loadEndpoint } from '../api/index.ts';
import { limits } from '../domain/limits.ts';
import { forbidden, invalid, isProblem, Problem, tooLarge } from '../domain/problem.ts';
import { databaseText } from '../i18n/core/database.ts';
import { bodyText } from '../i18n/core/serve.ts';
import { sessionText } from '../i18n/people/session.ts';
import { verbatim } from '../i18n/text.ts';
import { loadHandler } from './areas.ts';
import { type Actor, type Context, contextFor, type Exchange, type Installation } from './core/context.ts';
import { isGranted } from './core/grants.ts';
import type { Handler, Steps } from './core/handler.ts';
import { once } from './core/idempotency.ts';
import type { Mode } from './db/database.ts';
import { translatorFor } from './people/languages/translator.ts';
import { authenticate } from './people/session/tokens.ts';

type AnyHandler = Handler<unknown, unknown>;

/** The path of every request, in this process or from HTTP: authenticate, authorise, validate, transact. */
export async function dispatch(installation: Installation, call: Call): Promise<Answer> {
  const exchange = await exchangeFor(installation, call);
  try {
    const endpoint = await loadEndpoint(call.endpoint);
    checkSize(call.input);
    const { output, zone } = await run(
      endpoint,
      await loadHandler(call.endpoint),
      stepsFor(installation, exchange, call, endpoint),
    );
    const body = call.dates === 'unix' ? daysToSeconds(endpoint.output, output, zone) : output;
    return { status: endpoint.creates ? 201 : 200, body: withNotices(body, exchange.notices) };
  } catch (error) {
    return failure(error, exchange);
  }
}

/** Who makes a call, if they may make it, or else its refusal. A server asks before it reads the call's input. */
export async function admit(installation: Installation, call: Call): Promise<{ readonly user: Actor } | Answer> {
  const exchange = await exchangeFor(installation, call);
  try {
    const endpoint = await loadEndpoint(call.endpoint);
    return await installation.database.transaction('read', async (transaction) => {
      const user = await authenticate(transaction, call.token);
      if (!(await isGranted(transaction, user, call.endpoint as EndpointName))) throw notAllowed(endpoint);
      return { user };
    });
  } catch (error) {
    return failure(error, exchange);
  }
}

function notAllowed({ route }: Endpoint): Problem {
  return forbidden(sessionText.lacksPermission({ route }));
}

async function exchangeFor({ database, options }: Installation, call: Call): Promise<Exchange> {
  return { options, t: await translatorFor(database, call.language), notices: [] };
}

function failure(error: unknown, { t }: Exchange): Answer {
  if (isProblem(error)) return refusal(error, t);
  const problem = new Problem(500, 'internal', verbatim(error instanceof Error ? error.message : String(error)));
  return { ...refusal(problem, t), bug: error };
}

function checkSize(input: unknown): void {
  let valuesLeft = limits.bodyValues;
  function walk(value: unknown, levelsLeft: number): void {
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return;
    if (levelsLeft === 0) throw invalid(databaseText.tooDeep({ depth: limits.bodyDepth }));
    const values = Object.values(value);
    valuesLeft -= values.length;
    if (valuesLeft < 0) throw tooLarge(bodyText.tooManyValues({ max: limits.bodyValues }));
    for (const inner of values) walk(inner, levelsLeft - 1);
  }
  walk(input, limits.bodyDepth);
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

function stepsFor(installation: Installation, exchange: Exchange, call: Call, endpoint: Endpoint): Steps {
  const { database } = installation;
  const asUser = <T>(mode: Mode, work: (context: Context) => Promise<T>): Promise<T> =>
    database.transaction(mode, async (transaction) => {
      const context = await contextFor(transaction, exchange, await authenticate(transaction, call.token));
      if (!(await context.may(call.endpoint as EndpointName))) throw notAllowed(endpoint);
      return work(context);
    });
  // A file is no JSON to keep, so a call that answers one is simply made again.
  const key = endpoint.output === download ? undefined : call.idempotencyKey;
  let commits = 0;
  const commit: Steps['commit'] = (work) =>
    asUser('write', (context) => {
      if (!key) return work(context);
      const write = { call, key, step: commits++, isSecret: endpoint.secret === true, notices: exchange.notices };
      return once(context, write, () => work(context));
    });
  return {
    call,
    exchange,
    installation,
    read: (work) => asUser('read', work),
    commit,
    write: (work) => asUser('write', work),
    anonymously: (mode, work) => database.transaction(mode, work),
  };
}

/** Each once, though every invoice of a batch may have given it. */
function withNotices(body: unknown, notices: readonly Notice[]): unknown {
  if (notices.length === 0 || !isRecord(body)) return body;
  return { ...body, notices: [...new Map(notices.map((one) => [`${one.code} ${one.message}`, one])).values()] };
}
