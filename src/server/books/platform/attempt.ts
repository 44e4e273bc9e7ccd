import { type Problem, refused, unavailable } from '../../../domain/problem.ts';
import { retryAt } from '../../../domain/retries.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { joined, textIn, verbatim } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { isDue, isLeased, isSameLease, keepingLease, leased, withRow } from '../../jobs/lease.ts';
import { type Failure, failureFrom } from '../../outside/failure.ts';
import { statusLabel } from '../../sales/invoices/platform-status.ts';
import type { Connection } from './connection.ts';
import type { Exchange } from './exchanges.ts';
import { ownerOfExchange } from './exchanges.ts';
import { receive } from './receive.ts';
import { send } from './send.ts';
import { markExchange } from './standing.ts';

/** What an attempt found out, to be written in one transaction. */
export type Outcome = (context: Context, exchange: Exchange) => Promise<Exchange>;

export interface Attempt {
  readonly exchange: Exchange;
  readonly failure?: Failure;
}

/** After so many passing failures in a row, the platform is taken to be down. */
const FAILURES_IN_A_ROW = 3;

/** What to tell whoever waits for an exchange, if it went wrong. */
export function problemOf(exchange: Exchange): Problem | undefined {
  const { id, status, about, code } = exchange;
  const reason = textIn(exchange.failure);
  if (!reason) return undefined;
  const told = code ? [statusLabel(code), textIn(exchange.reason)].flatMap((part) => part ?? []) : [];
  const number = joined([verbatim(about), ...told], ' · ');
  if (status === 'waiting') return unavailable('platform-unavailable', words.stillQueued({ number, reason }));
  if (status !== 'failed') return undefined;
  return refused('platform-refused', joined([words.failed({ number, reason }), words.thenRetry({ id })], '\n'));
}

/** The messages about one document leave in their order. */
async function isBehindAnother({ store }: Context, exchange: Exchange): Promise<boolean> {
  const { id, direction } = exchange;
  if (direction === 'in') return false;
  const own = ownerOfExchange(exchange);
  return (await store.rows('exchanges', { ...own, direction, status: 'waiting' })).some((other) => other.id < id);
}

/** Undefined where it is not this process's to try now. */
async function attempt(connection: Connection, id: number, onlyIfDue: boolean): Promise<Attempt | undefined> {
  const { installation } = connection;
  const taken = await withRow(installation, ['exchanges', id], async (context, row) => {
    if (row.status !== 'waiting' || isLeased(context, row) || (onlyIfDue && !isDue(row))) return undefined;
    return (await isBehindAnother(context, row)) ? undefined : context.store.derive('exchanges', row, leased(row));
  });
  if (!taken) return undefined;
  const record = (outcome: Outcome): Promise<Exchange> =>
    withRow(installation, ['exchanges', id], async (context, row) =>
      isSameLease(row, taken) ? outcome(context, row) : row,
    );
  try {
    const work = taken.direction === 'out' ? send : receive;
    return {
      exchange: await record(await keepingLease(installation, ['exchanges', taken], () => work(connection, taken))),
    };
  } catch (error) {
    const failure = failureFrom(error);
    const { reason: why, scope } = failure;
    const exchange = await record((context, row) =>
      scope === 'final'
        ? markExchange(context, row, 'failed', { why })
        : markExchange(context, row, 'waiting', { why, retry_at: retryAt(nowSeconds(), row.attempts) }),
    );
    return { exchange, failure };
  }
}

/** Tries each in turn. One that fails holds up no other, until the platform itself is found to be down. */
export async function* attemptEach(
  connection: Connection,
  ids: readonly number[],
  { onlyIfDue }: { onlyIfDue: boolean },
): AsyncGenerator<Attempt> {
  const passedOver: number[] = [];
  let inARow = 0;
  for (const round of [ids, passedOver]) {
    for (const id of round) {
      if (connection.installation.stopping?.aborted) return;
      const made = await attempt(connection, id, onlyIfDue);
      if (!made) {
        if (round === ids) passedOver.push(id);
        continue;
      }
      yield made;
      inARow = made.failure?.scope === 'piece' ? inARow + 1 : 0;
      if (made.failure?.scope === 'outlet' || inARow === FAILURES_IN_A_ROW) return;
    }
    passedOver.sort((a, b) => a - b);
  }
}
