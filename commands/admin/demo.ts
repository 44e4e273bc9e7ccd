import { rm } from 'node:fs/promises';
import { profileFolder } from '../../src/client/profile.ts';
import { SAMPLE_PROFILE } from '../../src/client/workspace.ts';
import { Problem } from '../../src/domain/problem.ts';
import { sessionCommandText as words } from '../../src/i18n/people/session-commands.ts';
import type { Command } from '../core/command.ts';
import { type Context, createContext } from '../core/context.ts';
import { hasScreen, openConsole } from '../open.ts';
import { parseCount } from '../verbs/list.ts';

const MOST_INVOICES = 1_000_000;
const LARGEST_SEED = 2 ** 32 - 1;

const suggestions = [
  'invoice list --status overdue',
  'invoice view 42',
  'invoice mark-sent 42',
  'timesheet export --month last --out pdf/',
];

async function show(sample: Context): Promise<void> {
  if (hasScreen(sample)) return openConsole(sample);
  const { printDashboard } = await import('../books/dashboard.ts');
  await printDashboard(sample);
  sample.print(`\n${sample.t(words.tryThese)}`);
  for (const suggestion of suggestions) sample.print(`  comptoir --profile ${SAMPLE_PROFILE} ${suggestion}`);
}

export const command: Command = {
  flags: [
    { name: 'invoices', value: 'N', help: words.invoicesHelp },
    { name: 'seed', value: 'N', help: words.seedHelp },
    { name: 'as', value: 'USER', help: words.asHelp },
    { name: 'reset', help: words.resetHelp },
  ],
  details: [words.aboutDemo],
  examples: ['demo', 'demo --as leo', 'demo --reset --invoices 10000'],
  async run({ workspace: own, host, streams }, flags) {
    const invoices = flags.parsed('invoices', (typed) => parseCount(typed, MOST_INVOICES));
    const seed = flags.parsed('seed', (typed) => parseCount(typed, LARGEST_SEED, 0));
    if (flags.has('reset')) await rm(profileFolder(SAMPLE_PROFILE, process.env), { recursive: true, force: true });
    const workspace = own.sample();
    const sample = createContext(workspace, host, streams);
    try {
      const isNew = !(await workspace.isSetUp());
      if (!isNew && (invoices !== undefined || seed !== undefined))
        throw new Problem(409, 'already-set-up', words.sampleExists);
      if (isNew) streams.progress(sample.t(words.makingSample));
      await workspace.openSample({ invoices, seed, as: flags.text('as'), onProgress: sample.progress });
      streams.clearProgress();
      await show(sample);
    } finally {
      await workspace.close();
    }
  },
};
