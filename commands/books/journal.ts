import { saveDownload } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { monthCommandText, monthText } from '../../src/i18n/books/month.ts';
import type { Command, Verb } from '../core/command.ts';
import { outFlag } from '../verbs/export.ts';

const exportJournals: Verb = {
  name: 'export',
  summary: monthCommandText.exportJournal,
  flags: [{ name: 'year', value: 'YEAR', help: monthText.yearHint }, outFlag],
  examples: ['journal export --year 2026 --out fec/'],
  async run(context, flags) {
    const file = await context.client.call('journal.export', { year: flags.text('year') });
    context.print(oneLine(await saveDownload(file, flags.text(outFlag.name) ?? '.')));
  },
};

export const command: Command = { verbs: [exportJournals] };
