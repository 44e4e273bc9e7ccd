import type { Download } from '../../src/api/core/shapes.ts';
import { saveDownload } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { parseMonth } from '../../src/domain/typed-values.ts';
import { ledgerText } from '../../src/i18n/books/ledger.ts';
import { monthCommandText, monthText } from '../../src/i18n/books/month.ts';
import { journalDocuments } from '../../src/resources/books/journal.ts';
import type { Command, Verb } from '../core/command.ts';
import { keepHeapSmall } from '../core/small-heap.ts';
import { outFlag } from '../verbs/export.ts';

const exportJournals: Verb = {
  name: 'export',
  summary: monthCommandText.exportJournal,
  flags: [
    { name: 'year', value: 'YEAR', help: monthText.yearHint },
    { name: 'month', value: 'MONTH', help: ledgerText.monthHelp },
    { name: 'opening', negatable: true, help: ledgerText.openingHelp },
    { name: 'documents', help: ledgerText.documentsHelp },
    outFlag,
  ],
  examples: ['journal export --year 2026 --out fec/', 'journal export --month last --documents --out accountant/'],
  async run(context, flags) {
    await keepHeapSmall();
    const { today } = await context.globals();
    const period = { year: flags.text('year'), month: flags.parsed('month', (typed) => parseMonth(typed, today)) };
    const save = async (file: Download): Promise<void> =>
      context.print(oneLine(await saveDownload(file, flags.text(outFlag.name) ?? '.')));
    await save(await context.client.call('journal.export', { ...period, opening: flags.toggle('opening') }));
    if (flags.has('documents')) for await (const file of journalDocuments(context.client, period)) await save(file);
  },
};

export const command: Command = { verbs: [exportJournals] };
