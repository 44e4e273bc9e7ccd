import type { JobTally } from '../../../api/areas/admin/jobs.ts';
import type { Failure } from '../../../api/core/shapes.ts';
import type { Problem } from '../../../domain/problem.ts';
import { jobsText } from '../../../i18n/admin/jobs.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { failureFor } from '../../core/staging.ts';
import type { Job } from '../../jobs/job.ts';
import { type CompanyPiece, runRound } from '../../jobs/round.ts';

/** A problem's words name a company's customers and documents, so a superadmin reads only those of their own. */
async function errorOf(context: Context, { label }: Job, companyId: number, problem: Problem): Promise<Failure> {
  const failure = failureFor(context.t, problem);
  if (companyId === context.company.id) return failure;
  const { name } = await context.store.get('companies', companyId);
  return { ...failure, detail: context.t(jobsText.failedElsewhere({ label, company: name })) };
}

async function tallyOf(context: Context, job: Job, pieces: readonly CompanyPiece[]): Promise<JobTally> {
  const counts = { done: 0, dropped: 0, failed: 0 };
  const errors: Failure[] = [];
  for (const piece of pieces) {
    counts[piece.outcome] += piece.count ?? 1;
    if (piece.outcome === 'failed') errors.push(await errorOf(context, job, piece.companyId, piece.problem));
  }
  return { name: job.name, label: context.t(job.label), ...counts, errors };
}

export const jobHandlers = (jobs: readonly Job[]): Handlers<'jobs'> => ({
  run: {
    staged: async (steps) => {
      const only = await steps.read(async ({ isSuperadmin, company }) => (isSuperadmin ? undefined : company.id));
      const rows: JobTally[] = [];
      for (const job of jobs) {
        const pieces = await runRound(steps.installation, job, { only });
        rows.push(await steps.read((context) => tallyOf(context, job, pieces)));
      }
      return { rows };
    },
  },
});
