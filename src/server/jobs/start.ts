import { setMaxListeners } from 'node:events';
import { isProblem } from '../../domain/problem.ts';
import type { Installation } from '../core/context.ts';
import type { Job } from './job.ts';
import { repeat } from './repeat.ts';
import { runRound } from './round.ts';
import { allWorkEnded } from './under-way.ts';

/** A backlog reaches an outside service a little at a time. */
const PIECES_PER_COMPANY = 50;

function startJob(installation: Installation, job: Job): () => Promise<void> {
  const { log } = installation;
  const bounds = { piecesPerCompany: PIECES_PER_COMPANY, busy: new Set<number>() };
  // The next round does not wait for this one, which lasts as long as its slowest company.
  return repeat(job.everySeconds * 1000, async () => {
    runRound(installation, job, bounds).catch((error: Error) => {
      if (isProblem(error)) log?.warn({ job: job.name, outcome: 'failed', code: error.code }, 'job');
      else log?.error({ job: job.name, stack: error.stack }, 'failure');
    });
  });
}

/** For a server. What this returns stops the jobs, and waits for what is under way, down to what requests have started. */
export function startJobs(installation: Installation, jobs: readonly Job[]): () => Promise<void> {
  // Each piece of work may listen for the stop.
  if (installation.stopping) setMaxListeners(0, installation.stopping);
  const stops = jobs.map((job) => startJob(installation, job));
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
    await allWorkEnded(installation);
  };
}
