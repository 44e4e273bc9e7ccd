import CliTable from 'cli-table3';
import stringWidth from 'string-width';
import { oneLine } from '../../src/domain/plain-text.ts';
import { type Cell, type Formats, isFigure, showCell, type Tone } from '../../src/resources/core/cell.ts';
import type { Terminal } from '../core/streams.ts';
import { fitColumns, GAP } from './fit-columns.ts';
import { paint } from './paint.ts';
import type { Heading, Rows } from './table.ts';

/** cli-table3 takes time in the square of its rows. */
const ROWS_AT_ONCE = 40;

const edges = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const borders = [...edges, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid'];
const chars = { ...Object.fromEntries(borders.map((border) => [border, ''])), middle: ' '.repeat(GAP) };
const style = { head: [], border: [], 'padding-left': 0, 'padding-right': 0 };

export function toneOf(value: Cell | undefined): Tone | undefined {
  return typeof value === 'object' && value?.kind === 'choice' ? value.value.tone : undefined;
}

/** A table that fits the terminal: the least useful columns go first, then long text is cut. */
export function drawTable(headings: readonly Heading[], rows: Rows, formats: Formats, terminal: Terminal): string {
  const measured = headings.flatMap(({ key, label, priority }, index) => {
    if (priority === 'pipe') return [];
    const cells = rows.map((row) => row[index] ?? null);
    const texts = [oneLine(formats.t(label)), ...cells.map((value) => showCell(value, formats))];
    if (priority > 1 && texts.slice(1).every((words) => words === '')) return [];
    const width = texts.reduce((widest, words) => Math.max(widest, stringWidth(words)), 1);
    const isText = cells.every((value) => value === null || typeof value === 'string' || value.kind === 'labelled');
    // The id is how the next command names a record.
    return [{ cells, texts, width, isText, priority: key === 'id' ? 1 : priority }];
  });
  const columns = fitColumns(measured, terminal.columns);
  const colWidths = columns.map((column) => column.width);
  const colAligns = columns.map((column) => (column.cells.some(isFigure) ? 'right' : 'left'));
  const lines = Array.from({ length: rows.length + 1 }, (_, line) =>
    columns.map(({ texts, cells }) =>
      paint(texts[line] ?? '', line === 0 ? 'bold' : toneOf(cells[line - 1]), terminal),
    ),
  );
  const drawn: string[] = [];
  for (let start = 0; start < lines.length; start += ROWS_AT_ONCE) {
    const table = new CliTable({ chars, style, colWidths, colAligns });
    table.push(...lines.slice(start, start + ROWS_AT_ONCE));
    drawn.push(table.toString().replace(/ +$/gm, ''));
  }
  return drawn.join('\n');
}
