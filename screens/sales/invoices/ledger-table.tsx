import { renderToString, Text } from 'ink';
import InkTable from 'ink-table';
import type { JSX, PropsWithChildren } from 'react';
import { GAP } from '../../kit/column-widths.ts';
import { fit, unstyled, widthOf } from '../../kit/text-layout.ts';
import type { Theme } from '../../shell/theme.ts';

export interface LedgerColumn {
  readonly label: string;
  readonly cells: readonly string[];
  readonly align?: 'right';
  /** It takes the width that the others leave. */
  readonly stretches?: boolean;
}

/**
 * A small table with no frame, as lines. It renders a tree of its own, so it must not be called while a component
 * renders. ink-table measures by length and cannot cut, so it is given padded headings and row numbers, and the cells are
 * fitted as they are drawn.
 */
export function drawLedgerTable(columns: readonly LedgerColumn[], width: number, theme: Theme): string[] {
  const natural = columns.map(({ label, cells }) => Math.max(widthOf(label), ...cells.map(widthOf)));
  const spare = natural.reduce((left, taken) => left - taken - GAP.length, width + GAP.length);
  const widths = columns.map(({ stretches }, index) => Math.max((natural[index] ?? 0) + (stretches ? spare : 0), 4));
  const headings = columns.map(({ label, align }, index) => fit(label, widths[index] ?? 0, align));
  const data = (columns[0]?.cells ?? []).map((_, row) => Object.fromEntries(headings.map((heading) => [heading, row])));

  const Frame = (): JSX.Element => <Text />;
  const Heading = ({ children }: PropsWithChildren): JSX.Element => (
    <Text>{theme.muted(String(children).slice(1, -1)) + GAP}</Text>
  );
  const Cell = ({ children, column }: PropsWithChildren<{ column: number }>): JSX.Element => {
    const words = columns[column]?.cells[Number(children)] ?? '';
    return <Text>{fit(words, widths[column] ?? 0, columns[column]?.align) + GAP}</Text>;
  };
  const table = <InkTable data={data} columns={headings} header={Heading} skeleton={Frame} cell={Cell} />;
  return renderToString(table, { columns: 2 * width })
    .split('\n')
    .filter((line) => unstyled(line).trim() !== '');
}
