import stringWidth from 'string-width';
import { oneLine } from '../../src/domain/plain-text.ts';
import { forPeople, type ReportView, showDates } from '../../src/resources/books/reports/view.ts';
import { type Formats, showCell } from '../../src/resources/core/cell.ts';
import type { Terminal } from '../core/streams.ts';
import { drawTable } from './draw-table.ts';
import { GAP } from './fit-columns.ts';
import { paint } from './paint.ts';

/** Names are cut down to this before figures move to another band. */
const NAME_WIDTH = 16;

/** The indexes of the columns, in as many bands as it takes to show them all. Each starts with the rows' names. */
function bandsOf({ columns, rows }: ReportView, formats: Formats, available: number): number[][] {
  const [names = 0, ...others] = columns.map(({ label }, index) => {
    const cells = rows.map((row) => row.cells[index] ?? null);
    const widths = cells.map((value) =>
      Math.min(stringWidth(showCell(value, formats)), typeof value === 'string' ? NAME_WIDTH : available),
    );
    return widths.reduce((widest, width) => Math.max(widest, width), stringWidth(formats.t(label)));
  });
  const bands: number[][] = [];
  let room = 0;
  for (const [index, width] of others.entries()) {
    if (room < GAP + width) {
      bands.push([0]);
      room = available - names;
    }
    bands.at(-1)?.push(index + 1);
    room -= GAP + width;
  }
  return bands;
}

/** A report drops no column: what is too wide for the terminal continues underneath. */
export function drawReport(report: ReportView, formats: Formats, terminal: Terminal): string {
  const { t } = formats;
  const view = forPeople(report);
  const tables = bandsOf(view, formats, terminal.columns).map((band) => {
    const isIn = (_: unknown, index: number): boolean => band.includes(index);
    const headings = view.columns.filter(isIn).map(({ key, label }) => ({ key, label, priority: 1 as const }));
    // As plain text, a name can be cut.
    const rows = view.rows.map(({ cells: [name = null, ...figures] }) =>
      [showCell(name, formats), ...figures].filter(isIn),
    );
    const lines = drawTable(headings, rows, formats, terminal).split('\n');
    return lines
      .map((line, index) => (view.rows[index - 1]?.isTotal ? paint(line, 'bold', terminal) : line))
      .join('\n');
  });
  const title = `${paint(oneLine(t(view.title)), 'bold', terminal)} · ${showDates(view.dates, t)}`;
  return [`${title}\n${paint(t(view.note), view.isAlarming ? 'danger' : 'neutral', terminal)}`, ...tables].join('\n\n');
}
