import { type ReactNode, useMemo, useState } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import { useApp } from '../shell/app.ts';
import { keyFor, type Point } from '../shell/keys/key-reader.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { useRemembered } from '../shell/use-screen.ts';
import { SteadyWidths } from './column-widths.ts';
import { clamp, cursorKeys, useScroll } from './cursor.ts';
import { Lines } from './lines.tsx';
import { useRegion } from './region.tsx';
import { Notice } from './states.tsx';
import { layOutTable, type TableColumn } from './table-layout.ts';
import { fit, unstyled } from './text-layout.ts';

export const TABLE_MARGIN = 2;

export interface TableProps<Row> {
  readonly columns: readonly TableColumn<Row>[];
  readonly rows: readonly Row[];
  /** The row that is selected, if any: see `useCursor`. */
  readonly cursor?: number | undefined;
  /** Says that there is no row, and which key makes one. */
  readonly empty?: Text;
  /** The width for which columns are chosen, where a wider terminal would leave the table less than it has. */
  readonly lasting?: number | undefined;
  isMarked?(row: Row): boolean;
  /** A click on a row. One on the selected row presses Enter. */
  onCursor?(index: number): void;
}

/** A table that fits its region: columns drop by priority, and rows scroll under the header. */
export function Table<Row>(props: TableProps<Row>): ReactNode {
  const { columns, rows, cursor, empty, lasting, isMarked, onCursor } = props;
  const app = useApp();
  const { theme } = app;
  const { width, height } = useRegion();
  const [steady] = useState(() => new SteadyWidths());
  const layout = useMemo(
    () =>
      layOutTable(app, {
        columns,
        rows,
        steady,
        width: width - TABLE_MARGIN,
        lasting: lasting && lasting - TABLE_MARGIN,
      }),
    [app, columns, rows, width, steady, lasting],
  );
  const room = Math.max(height - 1, 1);
  const top = useScroll(cursor ?? 0, cursor ?? 0, rows.length, room);
  if (rows.length === 0) return <Notice message={empty ?? consoleText.noRows} />;

  const lines = rows.slice(top, top + room).map((row, offset) => {
    const index = top + offset;
    const hasMore = (offset === 0 && top > 0 && '↑') || (offset === room - 1 && index < rows.length - 1 && '↓');
    const line = `${isMarked?.(row) ? theme.accent('✓') : ' '}${layout.rows[index]}`;
    if (index === cursor) return theme.selected(fit(`▸${unstyled(line)}`, width));
    return (hasMore ? theme.muted(hasMore) : ' ') + line;
  });
  function click({ row }: Point): void {
    if (row === 0) return;
    if (top + row - 1 === cursor) app.keyQueue.substitute([keyFor('\r')]);
    else onCursor?.(top + row - 1);
  }
  return (
    <Lines lines={[theme.strong(' '.repeat(TABLE_MARGIN) + layout.header), ...lines]} onClick={onCursor && click} />
  );
}

/** A cursor over `count` rows with its keys, remembered under `name` for when the user comes back. */
export function useCursor(count: number, { name = 'cursor', isActive = true } = {}): [number, (index: number) => void] {
  const [wanted, setCursor] = useRemembered(name, 0);
  const cursor = clamp(wanted, 0, count - 1);
  useKeys(isActive ? cursorKeys(cursor, count, setCursor) : []);
  return [cursor, setCursor];
}
