import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { admins, endpoint } from '../../core/endpoint.ts';
import { done, failure, nothing } from '../../core/shapes.ts';

const tally = z.object({
  /** Stable, such as `mail` or `uploads`. */
  name: z.string(),
  label: z.string(),
  done: z.number(),
  /** Work that had lost its point, which is no failure. */
  dropped: z.number(),
  failed: z.number(),
  errors: z.array(failure),
});

export type JobTally = z.output<typeof tally>;

export const endpoints = {
  run: endpoint({
    route: 'POST /jobs/run',
    summary: summaryText.runJobs,
    access: admins,
    input: nothing,
    output: z.extend(done, { rows: z.array(tally) }),
  }),
};
