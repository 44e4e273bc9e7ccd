import { runRound } from '../../src/server/jobs/round.ts';

/** One round of a job. Answers how much was done, and how much failed. */
export async function tallyRound(installation, job) {
  const tally = { done: 0, dropped: 0, failed: 0 };
  for (const { outcome, count = 1 } of await runRound(installation, job)) tally[outcome] += count;
  return tally;
}

/** As if every queued mail's wait were over. */
export function makeMailDue(firm) {
  return firm.inDatabase((db) =>
    db.updateTable('mails').set({ retry_at: 0 }).where('retry_at', 'is not', null).execute(),
  );
}
