import type { Page } from '../../../src/api/core/crud.ts';
import type { EndpointName } from '../../../src/api/index.ts';
import { limits } from '../../../src/domain/limits.ts';
import type { CellRow } from '../../../src/formats/table/cell.ts';
import { writeCsv } from '../../../src/formats/table/csv/write-csv.ts';
import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Cell } from '../../../src/resources/core/cell.ts';
import { details } from '../../../src/resources/core/details.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import { sheetCell } from '../../../src/resources/core/sheet-cell.ts';
import type { App } from '../../shell/app.ts';
import { choose, withProgress } from '../dialogs.tsx';
import { saveFiles } from '../files.ts';

const contentTypes = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

type Rows = readonly (readonly Cell[])[];

export interface Exported {
  /** The start of the file's name. */
  readonly name: string;
  readonly title: Text;
  readonly columns: readonly { readonly key: string }[];
  rows(): Rows | Promise<Rows>;
}

/** Asks for a format and a folder, and saves what `--csv` or `--xlsx` would. */
export async function exportTable(app: App, { name, title, columns, rows }: Exported): Promise<void> {
  const format = await choose<keyof typeof contentTypes>(app, words.exportTitle, [
    { label: app.t(words.asWorkbook), value: 'xlsx' },
    { label: app.t(words.asCsv), value: 'csv' },
  ]);
  if (!format) return;
  const bytes = await withProgress(app, async () => {
    const body = (await rows()).map((row) => row.map((value) => sheetCell(value, app.globals)));
    const sheet: CellRow[] = [columns.map(({ key }) => key), ...body];
    if (format === 'csv') return writeCsv(sheet);
    return (await import('../../../src/formats/table/xlsx/write-xlsx.ts')).writeXlsx(sheet, app.t(title));
  });
  await saveFiles(app, [
    { fileName: `${name}-${app.globals.today}.${format}`, contentType: contentTypes[format], bytes },
  ]);
}

/** The rows of every page of a list. */
export async function allRows<Row>(
  app: App,
  endpoint: EndpointName,
  filter: Values,
  rowsOf: (record: Row) => Rows | Promise<Rows>,
): Promise<Rows> {
  const rows: (readonly Cell[])[] = [];
  for (let page = 0; ; page += 1) {
    const answer = (await app.client.invoke(endpoint, { ...filter, page, size: limits.pageSize })) as Page<Row>;
    for (const record of answer.rows) rows.push(...(await rowsOf(record)));
    if (answer.last || answer.rows.length === 0) return rows;
  }
}

export async function exportResource(app: App, resource: Resource, filter: Values): Promise<void> {
  const { noun, columns, labels } = resource;
  const all = (rowsOf: (record: Stored) => Rows | Promise<Rows>): Promise<Rows> =>
    allRows(app, endpointOf(resource, 'list'), { ...resource.scope, ...filter }, rowsOf);
  const listed: Exported = {
    name: `${noun}-list`,
    title: labels.many,
    columns,
    rows: () => all((record) => [columns.map((column) => column.cell(record))]),
  };
  const detail = details[noun];
  if (!detail) return exportTable(app, listed);
  const rows = (): Promise<Rows> => all(({ id }) => detail.rowsOf(app.client, id));
  const chosen = await choose<Exported>(app, words.exportTitle, [
    { label: app.t(words.asListed), value: listed },
    { label: app.t(detail.label), value: { ...listed, name: `${noun}-${detail.name}`, columns: detail.columns, rows } },
  ]);
  if (chosen) await exportTable(app, chosen);
}
