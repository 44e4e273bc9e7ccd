import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { pageText } from '../../../src/i18n/console/pages.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { plainCell, showCell } from '../../../src/resources/core/cell.ts';
import type { Stored } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { choose } from '../dialogs.tsx';
import type { Target } from '../list/batch.ts';
import { cut, fit, widthOf } from '../text-layout.ts';

const SHOWN = 40;

/** One line for each, so that it pastes as a column, or as the arguments of a command. */
function copy(app: App, values: readonly string[]): void {
  app.terminal.copy(values.map((value) => (values.length > 1 ? oneLine(value) : printable(value))).join('\n'));
  app.toast(pageText.copied({ words: cut(oneLine(values.join(', ')), SHOWN) }));
}

async function copyColumn({ app, resource, rows }: Target<Stored>): Promise<void> {
  const filled = resource.columns.flatMap((column) => {
    const shown = rows.map((row) => showCell(column.cell(row), app)).find(Boolean);
    return shown ? { column, label: app.t(column.label), shown } : [];
  });
  const labelWidth = Math.max(...filled.map(({ label }) => widthOf(label)));
  const items = filled.map(({ column, label, shown }) => ({
    label: `${fit(label, labelWidth)}  ${cut(shown, SHOWN)}`,
    value: column,
  }));
  const column = await choose(app, pageText.copyValue, items, undefined, true);
  if (column)
    copy(
      app,
      rows.map((row) => plainCell(column.cell(row), app.globals)),
    );
}

/** For the marked rows, or else the one at hand. */
export function copyKeys(target: Target<Stored>): Binding[] {
  const { app, resource, rows } = target;
  const unavailable = rows.length > 0 ? undefined : consoleText.noRows;
  return [
    {
      keys: ['y'],
      label: pageText.copy,
      hint: 'palette',
      unavailable,
      run: () => copy(app, rows.map(resource.nameOf)),
    },
    { keys: ['Y'], label: pageText.copyValue, hint: 'palette', unavailable, run: () => copyColumn(target) },
  ];
}
