import type { JobTally } from '../../src/api/areas/admin/jobs.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { jobsText } from '../../src/i18n/admin/jobs.ts';
import { verbatim } from '../../src/i18n/text.ts';
import type { Command, Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { exitCodeOfStatus, Reported } from '../core/failure.ts';
import { jsonFlag, printJson } from '../output/json.ts';

/** Cron mails whatever is printed, so only a terminal is told that there was nothing to do. */
function printTallies({ streams, print, note, t }: Context, rows: readonly JobTally[]): void {
  const worked = rows.filter(({ done, dropped, failed }) => done + dropped + failed > 0);
  if (streams.terminal && worked.length === 0) note(jobsText.nothingDue);
  for (const { name, label, done, dropped, failed } of worked) {
    if (streams.terminal) print(oneLine(t(jobsText.tally({ label, done, dropped, failed }))));
    else print([name, done, dropped, failed].join('\t'));
  }
}

const run: Verb = {
  name: 'run',
  summary: jobsText.run,
  flags: [jsonFlag],
  details: [jobsText.aboutRun, jobsText.aboutCompanies, jobsText.aboutOutput],
  examples: ['jobs run'],
  async run(context, flags) {
    const answer = await context.client.call('jobs.run', {});
    if (flags.has('json')) printJson(context, answer);
    else printTallies(context, answer.rows);
    const errors = answer.rows.flatMap((row) => row.errors);
    for (const detail of new Set(errors.map((error) => error.detail))) context.note(verbatim(detail));
    if (errors[0]) throw new Reported(exitCodeOfStatus(errors[0].status));
  },
};

export const command: Command = { verbs: [run] };
