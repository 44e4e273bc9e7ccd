import { useState } from 'react';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Binding } from '../../shell/keys/key-table.ts';

export interface Marks<Row> {
  /** In the order of marking, and as last read where they are still in view. */
  readonly marked: readonly Row[];
  has(row: Row): boolean;
  /** Marks them all, or unmarks them if they all were. */
  toggle(rows: readonly Row[]): void;
  clear(): void;
}

export function useMarks<Row>(rows: readonly Row[], idOf: (row: Row) => number | string): Marks<Row> {
  const [marks, setMarks] = useState<ReadonlyMap<number | string, Row>>(new Map());
  const has = (row: Row): boolean => marks.has(idOf(row));
  const toggle = (chosen: readonly Row[]): void => {
    const next = new Map(marks);
    const allMarked = chosen.every(has);
    for (const row of chosen) allMarked ? next.delete(idOf(row)) : next.set(idOf(row), row);
    setMarks(next);
  };
  const marked = [...marks].map(([id, row]) => rows.find((shown) => idOf(shown) === id) ?? row);
  return { marked, toggle, has, clear: () => setMarks(new Map()) };
}

interface Shown<Row> {
  readonly rows: readonly Row[];
  readonly cursor: number;
  setCursor(index: number): void;
}

/** Space marks a row and moves on, and `*` marks them all. */
export function markKeys<Row>(marks: Marks<Row>, { rows, cursor, setCursor }: Shown<Row>): Binding[] {
  const unavailable = rows.length > 0 ? undefined : consoleText.noRows;
  function mark(): void {
    marks.toggle(rows.slice(cursor, cursor + 1));
    setCursor(Math.min(cursor + 1, rows.length - 1));
  }
  return [
    { keys: ['space'], label: listText.mark, unavailable, run: mark },
    { keys: ['*'], label: listText.markPage, hint: 'palette', unavailable, run: () => marks.toggle(rows) },
  ];
}
