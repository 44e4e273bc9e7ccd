import { ledgerText } from '../../../src/i18n/books/ledger.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { journalDocuments } from '../../../src/resources/books/journal.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { saveFiles } from '../../kit/files.ts';
import { askFields } from '../../kit/form/form-dialog.tsx';
import type { App } from '../../shell/app.ts';

const isForYear = ({ month }: Values): boolean => !month;

export async function exportJournals(app: App): Promise<void> {
  const files = await askFields(app, {
    title: monthText.journal,
    fields: [
      {
        name: 'year',
        label: monthText.year,
        kind: 'integer',
        required: true,
        hint: monthText.yearHint,
        initial: (globals) => Number(globals.financial_year_end.slice(0, 4)),
        visible: isForYear,
      },
      { name: 'month', label: commonText.month, kind: 'month', hint: ledgerText.monthHint },
      { name: 'opening', label: ledgerText.opening, kind: 'switch', initial: () => true, visible: isForYear },
      { name: 'documents', label: ledgerText.documents, kind: 'switch', hint: ledgerText.documentsHelp },
    ],
    submitLabel: monthText.export,
    asksBeforeLeaving: false,
    async submit({ year, month, opening, documents }) {
      const period = month ? { month: String(month) } : { year: Number(year) };
      const found = [await app.client.call('journal.export', { ...period, opening: opening === true })];
      if (documents) for await (const file of journalDocuments(app.client, period)) found.push(file);
      return found;
    },
  });
  if (files) await saveFiles(app, files);
}
