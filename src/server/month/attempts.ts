import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Failure } from '../../api/areas/month.ts';
import { isProblem } from '../../domain/problem.ts';
import type { Context } from '../core/context.ts';
import type { Steps } from '../core/handler.ts';
import { explainAttempt, tryToDeliver } from '../mail/queue.ts';

class Rehearsed<T> extends Error {
  readonly result: T;

  constructor(result: T) {
    super('A dry run rolls its transaction back');
    this.result = result;
  }
}

/** A dry run is the real write, rolled back: it meets every refusal that the real one would. */
export async function writeOrRehearse<T>(
  steps: Steps,
  isDryRun: boolean,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  // SQLite answers without ever waiting, so a long batch would otherwise keep a server from its other requests.
  await nextTurn();
  try {
    return await steps.write(async (context) => {
      const result = await work(context);
      if (isDryRun) throw new Rehearsed(result);
      return result;
    });
  } catch (error) {
    if (error instanceof Rehearsed) return error.result;
    throw error;
  }
}

/** A refusal concerns its own row, and the batch goes on. Anything else would fail every row, and ends it. */
export function failureOf({ exchange }: Steps, error: unknown): Failure {
  if (!isProblem(error) || ![400, 404, 409, 422].includes(error.status)) throw error;
  return { status: error.status, code: error.code, detail: exchange.t(error.detail) };
}

/** Delivers the mails, and answers why each one that stays queued did not leave. */
export async function deliveryFailures(steps: Steps, mailIds: readonly number[]): Promise<Map<number, Failure>> {
  const { notices, t } = steps.exchange;
  const failed = (await tryToDeliver(steps, mailIds)).filter(({ outcome }) => outcome === 'failed');
  // Each is said in its own row.
  notices.splice(0, notices.length, ...notices.filter(({ code }) => code !== 'mail-failed'));
  return new Map(
    failed.map((made) => [made.mail.id, { status: 503, code: 'mail-failed', detail: t(explainAttempt(made)) }]),
  );
}
