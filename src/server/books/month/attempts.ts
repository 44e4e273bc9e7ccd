import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Failure } from '../../../api/core/shapes.ts';
import { isProblem } from '../../../domain/problem.ts';
import type { Translate } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { failureFor, rehearse } from '../../core/staging.ts';
import { attemptFor } from '../../mail/queue/queue.ts';
import { type Attempt, heldBack, problemOf } from '../../mail/queue/standing.ts';

/** One of the many writes of a batch. */
export async function writeOrRehearse<T>(
  steps: Steps,
  isDryRun: boolean,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  // SQLite answers without ever waiting, so a long batch would otherwise keep a server from its other requests.
  await nextTurn();
  return isDryRun ? rehearse(steps, work) : steps.write(work);
}

/** A refusal concerns its own row, and the batch goes on. Anything else would fail every row, and ends it. */
export function failureOf({ exchange }: Steps, error: unknown): Failure {
  if (!isProblem(error) || ![400, 404, 409, 422].includes(error.status)) throw error;
  return failureFor(exchange.t, error);
}

function failureIn(t: Translate, made: Attempt | undefined): Failure | null {
  const problem = made && problemOf(made);
  return problem ? failureFor(t, problem) : null;
}

/** For a dry run: why a mail that is already in the queue would not be sent now. */
export async function foreseenFailure(context: Context, mailId: number): Promise<Failure | null> {
  return failureIn(context.t, heldBack(context, await context.store.get('mails', mailId)));
}

/** Delivers the mails, and answers what is wrong with each one that is not known to have left. */
export async function deliveryFailures(steps: Steps, mailIds: readonly number[]): Promise<Map<number, Failure | null>> {
  const attempts = await attemptFor(steps, mailIds);
  return new Map(attempts.map((made) => [made.mail.id, failureIn(steps.exchange.t, made)]));
}
