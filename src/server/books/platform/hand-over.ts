import type { Problem } from '../../../domain/problem.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import type { Installation } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { underWay } from '../../jobs/under-way.ts';
import { attemptEach, problemOf } from './attempt.ts';
import { Connection } from './connection.ts';
import type { Exchange } from './exchanges.ts';
import { connectedSettings, isFictitious } from './settings.ts';

/** How long a server keeps a request waiting for the platform. The work goes on without it. */
const REQUEST_MS = 3000;

async function attemptAll(connection: Connection, ids: readonly number[]): Promise<void> {
  for await (const _ of attemptEach(connection, ids, { onlyIfDue: false }));
}

/** A local command waits to the end, as nothing would go on after it. */
function withPatience({ stopping, options, log }: Installation, work: Promise<void>): Promise<void> {
  if (!stopping) return work;
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, options.platformWaits?.request ?? REQUEST_MS);
    work
      .catch((error: Error) => log?.error({ job: 'platform', stack: error.stack }, 'failure'))
      .finally(() => resolve(clearTimeout(timer)));
  });
}

/** Tries exchanges just after the commit that queued them, and answers what is wrong with each that went wrong. */
export async function handOver(steps: Steps, ids: readonly number[]): Promise<Map<number, Problem>> {
  const { installation } = steps;
  const problems = new Map<number, Problem>();
  if (ids.length === 0) return problems;
  const settings = await steps.read(async (context) => {
    const saved = await connectedSettings(context);
    if (!isFictitious(context.company, saved)) return saved;
    context.notify('sample', words.sample);
    return undefined;
  });
  if (!settings) return problems;
  await withPatience(installation, underWay(installation, attemptAll(new Connection(installation, settings), ids)));
  return steps.read(async (context) => {
    for (const id of ids) {
      const exchange: Exchange = await context.store.get('exchanges', id);
      const problem = exchange.claimed_by === null ? problemOf(exchange) : undefined;
      if (problem) problems.set(id, problem);
      else if (exchange.status === 'waiting')
        context.notify('platform-queued', words.underWay({ number: exchange.about }));
    }
    return problems;
  });
}
