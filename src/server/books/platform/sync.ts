import { setImmediate as nextTurn } from 'node:timers/promises';
import { unavailable } from '../../../domain/problem.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { inBatches } from '../../core/batches.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context, Installation } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import { bit } from '../../db/columns.ts';
import type { Mode } from '../../db/database.ts';
import type { Piece } from '../../jobs/job.ts';
import { systemContext } from '../../jobs/system-actor.ts';
import type { Failure } from '../../outside/failure.ts';
import { Failed } from '../../outside/failure.ts';
import type { Changes } from '../../tables.ts';
import { attemptEach, problemOf } from './attempt.ts';
import { Connection } from './connection.ts';
import type { Exchange } from './exchanges.ts';
import { register } from './register.ts';
import { changedIds, reportChanges } from './report.ts';
import { flowsAfter } from './search.ts';
import type { Settings } from './settings.ts';
import { isFictitious, savedSettings } from './settings.ts';

/** A flow may be listed late, and many share a time, so each search starts this long before the last one ended. */
const OVERLAP_MS = 600_000;
/** Before any platform. */
const BEGINNING = Date.UTC(2020, 0);

type InCompany = <T>(mode: Mode, work: (context: Context) => Promise<T>) => Promise<T>;

function pieceOf(exchange: Exchange): Piece {
  const [{ id, status }, problem] = [exchange, problemOf(exchange)];
  return problem ? { id, outcome: 'failed', problem } : { id, outcome: status === 'dropped' ? 'dropped' : 'done' };
}

/** Notes how a round went, unless the settings were changed meanwhile. */
async function keep(context: Context, connection: Connection, changes: Changes<'platform_settings'>): Promise<void> {
  const saved = await savedSettings(context);
  if (saved?.id !== connection.settings.id || saved.version !== connection.settings.version) return;
  const learnt = { basic_auth: bit(connection.isBasic), retry_at: connection.retryAt };
  await context.store.derive('platform_settings', saved, { ...learnt, ...changes });
}

/** All that the platform lists is noted before the search moves on, so a flow that fails later is not lost. */
async function readList(
  connection: Connection,
  inCompany: InCompany,
): Promise<{ news: Exchange[]; failure?: Failure }> {
  const news: Exchange[] = [];
  try {
    const { read_until } = connection.settings;
    const { flows, unreadFrom, unreadable } = await flowsAfter(
      connection,
      Math.max(read_until - OVERLAP_MS, BEGINNING),
    );
    for (const some of inBatches(flows, 50)) {
      await nextTurn();
      await inCompany('write', async (context) => {
        for (const flow of some) news.push(...[await register(context, connection, flow)].flatMap((one) => one ?? []));
      });
    }
    const isCrowded = unreadFrom !== undefined;
    const latest = Math.min(Math.max(read_until, unreadFrom ?? flows.at(-1)?.updatedAt ?? 0), Date.now());
    await inCompany('write', (context) =>
      keep(context, connection, { read_until: latest, synced_at: nowSeconds(), failure: null }),
    );
    if (isCrowded || unreadable > 0)
      throw new Failed(isCrowded ? words.crowded : words.unreadableFlows({ count: unreadable }), 'final');
    return { news };
  } catch (error) {
    if (!(error instanceof Failed)) throw error;
    await inCompany('write', (context) => keep(context, connection, { failure: JSON.stringify(error.failure.reason) }));
    return { news, failure: error.failure };
  }
}

/** Those that were tried least come first, so that one which always fails keeps no other waiting. */
async function waitingIds({ store }: Context, { flow_url }: Settings, direction: 'in' | 'out'): Promise<number[]> {
  const waiting = whereGiven(store.from('exchanges'), {
    status: 'waiting',
    direction,
    platform: direction === 'in' ? flow_url : undefined,
  });
  return (await waiting.select('id').orderBy('attempts').orderBy('id').execute()).map(({ id }) => id);
}

/** One round for a company: read the list, take in what is new, work out the statuses that are due, and send. */
export async function* syncCompany(
  installation: Installation,
  companyId: number,
  intent: { onlyIfDue: boolean },
): AsyncGenerator<Piece> {
  const { database, options } = installation;
  const inCompany: InCompany = (mode, work) =>
    database.transaction(mode, async (transaction) => work(await systemContext(transaction, options, companyId)));
  const settings = await inCompany('read', async (context) => {
    const saved = await savedSettings(context);
    return saved && !isFictitious(context.company, saved) ? saved : undefined;
  });
  if (!settings) return;
  const connection = new Connection(installation, settings);
  async function* attemptAll(direction: 'in' | 'out'): AsyncGenerator<Piece> {
    const ids = await inCompany('read', (context) => waitingIds(context, connection.settings, direction));
    for await (const { exchange } of attemptEach(connection, ids, intent)) yield pieceOf(exchange);
  }

  const { news, failure } = await readList(connection, inCompany);
  const isDown = failure?.scope === 'outlet';
  if (failure) yield { outcome: 'failed', problem: unavailable('platform-unavailable', failure.reason) };
  yield* news.map(pieceOf);
  if (!isDown) yield* attemptAll('in');
  for (const table of ['invoices', 'bills'] as const) {
    for (const id of await inCompany('read', (context) => changedIds(context, table))) {
      await nextTurn();
      await inCompany('write', (context) => reportChanges(context, table, id));
    }
  }
  if (!isDown && connection.retryAt === null) yield* attemptAll('out');
  if (connection.retryAt !== null) await inCompany('write', (context) => keep(context, connection, {}));
}
