import { renderToString, Text } from 'ink';
import InkTable from 'ink-table';
import type { JSX, PropsWithChildren } from 'react';
import { fit, widthOf } from '../../kit/text-layout.ts';
import type { Theme } from '../../shell/theme.ts';

export interface BoxedColumn {
  readonly label: string;
  readonly cells: readonly string[];
  readonly align?: 'right';
  /** It takes the width that the others leave. */
  readonly stretches?: boolean;
}

/** A border and a space on either side of each column. */
const FRAME_PER_COLUMN = 3;

/**
 * A small framed table, as lines. It renders a tree of its own, so it must not be called while a component renders.
 * ink-table measures by length and cannot cut, so it is given padded headings and row numbers, and the cells are fitted
 * as they are drawn.
 */
export function drawBoxedTable(columns: readonly BoxedColumn[], width: number, theme: Theme): string[] {
  const natural = columns.map(({ label, cells }) => Math.max(widthOf(label), ...cells.map(widthOf)));
  const spare = natural.reduce((left, taken) => left - taken - FRAME_PER_COLUMN, width - 1);
  const widths = columns.map(({ stretches }, index) => Math.max((natural[index] ?? 0) + (stretches ? spare : 0), 4));
  const headings = columns.map(({ label, align }, index) => fit(label, widths[index] ?? 0, align));
  const data = (columns[0]?.cells ?? []).map((_, row) => Object.fromEntries(headings.map((heading) => [heading, row])));

  const Frame = ({ children }: PropsWithChildren): JSX.Element => <Text>{theme.muted(String(children))}</Text>;
  const Cell = ({ children, column }: PropsWithChildren<{ column: number }>): JSX.Element => {
    const words = columns[column]?.cells[Number(children)] ?? '';
    return <Text> {fit(words, widths[column] ?? 0, columns[column]?.align)} </Text>;
  };
  const table = <InkTable data={data} columns={headings} header={Frame} skeleton={Frame} cell={Cell} />;
  const lines = renderToString(table, { columns: 2 * width }).split('\n');
  // It rules off every row, and one rule under the headings is enough.
  return lines.filter((_, row) => row <= 2 || row % 2 === 1 || row === lines.length - 1);
}
