import { type ReactNode, useMemo } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import { useApp } from '../shell/app.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { useRemembered } from '../shell/use-screen.ts';
import { clamp, cursorKeys, useScroll } from './cursor.ts';
import { Lines } from './lines.tsx';
import { useRegion } from './region.tsx';
import { Notice } from './states.tsx';
import { layOutTable, type TableColumn } from './table-layout.ts';
import { fit, unstyled } from './text-layout.ts';

const MARGIN = 2;

interface TableProps<Row> {
  readonly columns: readonly TableColumn<Row>[];
  readonly rows: readonly Row[];
  /** The row that is selected, if any: see `useCursor`. */
  readonly cursor?: number | undefined;
  /** Says that there is no row, and which key makes one. */
  readonly empty?: Text;
  readonly days?: 'short' | 'settings';
  isMarked?(row: Row): boolean;
}

/** A table that fits its region: columns drop by priority, and rows scroll under the header. */
export function Table<Row>({ columns, rows, cursor, empty, days, isMarked }: TableProps<Row>): ReactNode {
  const app = useApp();
  const { theme } = app;
  const { width, height } = useRegion();
  const layout = useMemo(
    () => layOutTable(app, { columns, rows, width: width - MARGIN, days }),
    [app, columns, rows, width, days],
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
  return <Lines lines={[theme.strong(' '.repeat(MARGIN) + layout.header), ...lines]} />;
}

/** A cursor over `count` rows with its keys, remembered under `name` for when the user comes back. */
export function useCursor(count: number, { name = 'cursor', isActive = true } = {}): [number, (index: number) => void] {
  const [wanted, setCursor] = useRemembered(name, 0);
  const cursor = clamp(wanted, 0, count - 1);
  useKeys(isActive ? cursorKeys(cursor, count, setCursor) : []);
  return [cursor, setCursor];
}
