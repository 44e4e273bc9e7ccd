/**
 * As `Promise.all`, for steps that can each refuse a request. The refusal is that of the first in the list, whichever
 * comes soonest, so it is the same as if they had run in turn. On PostgreSQL their reads share a round trip.
 */
export async function together<const Steps extends readonly unknown[]>(
  steps: Steps,
): Promise<{ -readonly [Index in keyof Steps]: Awaited<Steps[Index]> }> {
  for (const outcome of await Promise.allSettled(steps)) if (outcome.status === 'rejected') throw outcome.reason;
  return Promise.all(steps);
}
