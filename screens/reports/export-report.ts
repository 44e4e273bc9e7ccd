import { reportScreenText as words } from '../../src/i18n/console-reports.ts';
import type { ReportView } from '../../src/resources/reports/view.ts';
import { sheetCell } from '../../src/resources/sheet-cell.ts';
import { choose, withProgress } from '../kit/dialogs.tsx';
import { saveFiles } from '../kit/files.ts';
import type { App } from '../shell/app.ts';

const contentTypes = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

async function bytesOf(app: App, view: ReportView, format: 'csv' | 'xlsx'): Promise<Uint8Array> {
  const rows = view.rows.map(({ cells }) => cells.map((value) => sheetCell(value, app.globals)));
  const sheet = [view.columns.map(({ key }) => key), ...rows];
  if (format === 'csv') return (await import('../../src/formats/table/write-csv.ts')).writeCsv(sheet);
  return (await import('../../src/formats/table/write-xlsx.ts')).writeXlsx(sheet, app.t(view.title));
}

/** Saves the same table as `comptoir report` prints, under a name such as `vat-2026-01-01-2026-12-31.csv`. */
export async function exportReport(app: App, name: string, view: ReportView): Promise<void> {
  const formats = (['csv', 'xlsx'] as const).map((value) => ({ label: app.t(words[value]), value }));
  const format = await choose(app, words.export, formats);
  if (!format) return;
  const bytes = await withProgress(app, () => bytesOf(app, view, format));
  const fileName = `${[name, ...Object.values(view.dates)].join('-')}.${format}`;
  await saveFiles(app, [{ fileName, contentType: contentTypes[format], bytes }]);
}
