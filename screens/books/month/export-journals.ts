import type { Globals } from '../../../src/api/areas/people/session.ts';
import type { Download } from '../../../src/api/core/shapes.ts';
import type { Month } from '../../../src/domain/calendar.ts';
import { addDays, addYears, periodOf } from '../../../src/domain/calendar.ts';
import { yearStartBefore } from '../../../src/domain/periods.ts';
import { ledgerText } from '../../../src/i18n/books/ledger.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { journalDocuments } from '../../../src/resources/books/journal.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { saveFiles } from '../../kit/files.ts';
import { askFields } from '../../kit/form/form-dialog.tsx';
import type { App } from '../../shell/app.ts';

const isForYear = ({ month }: Values): boolean => !month;

/** A financial year goes by the year in which it ends. */
function yearHolding(month: Month, { financial_year_start }: Globals): number {
  const start = yearStartBefore(periodOf(month).end, financial_year_start);
  return Number(addDays(addYears(start, 1), -1).slice(0, 4));
}

export function journalFields(shown: Month): Field[] {
  return [
    {
      name: 'year',
      label: monthText.year,
      kind: 'integer',
      required: true,
      hint: monthText.yearHint,
      initial: (globals) => yearHolding(shown, globals),
      visible: isForYear,
    },
    { name: 'month', label: commonText.month, kind: 'month', hint: ledgerText.monthHint },
    { name: 'opening', label: ledgerText.opening, kind: 'switch', initial: () => true, visible: isForYear },
    { name: 'documents', label: ledgerText.documents, kind: 'switch', hint: ledgerText.documentsHelp },
  ];
}

export async function journalFiles(app: App, { year, month, opening, documents }: Values): Promise<Download[]> {
  const period = month ? { month: String(month) } : { year: Number(year) };
  const found = [await app.client.call('journal.export', { ...period, opening: opening === true })];
  if (documents) for await (const file of journalDocuments(app.client, period)) found.push(file);
  return found;
}

export async function exportJournals(app: App, shown: Month): Promise<void> {
  const files = await askFields(app, {
    title: monthText.journal,
    fields: journalFields(shown),
    submitLabel: monthText.export,
    asksBeforeLeaving: false,
    submit: (values) => journalFiles(app, values),
  });
  if (files) await saveFiles(app, files);
}
