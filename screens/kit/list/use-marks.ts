import { useState } from 'react';
import type { Stored } from '../../../src/resources/core/resource.ts';

export interface Marks<Row> {
  /** In the order of marking, and as last read where they are still in view. */
  readonly marked: readonly Row[];
  has(row: Row): boolean;
  /** Marks them all, or unmarks them if they all were. */
  toggle(rows: readonly Row[]): void;
  clear(): void;
}

export function useMarks<Row extends Stored>(rows: readonly Row[]): Marks<Row> {
  const [marks, setMarks] = useState<ReadonlyMap<number, Row>>(new Map());
  const toggle = (chosen: readonly Row[]): void => {
    const next = new Map(marks);
    const allMarked = chosen.every(({ id }) => marks.has(id));
    for (const row of chosen) allMarked ? next.delete(row.id) : next.set(row.id, row);
    setMarks(next);
  };
  const marked = [...marks.values()].map((row) => rows.find(({ id }) => id === row.id) ?? row);
  return { marked, toggle, has: (row) => marks.has(row.id), clear: () => setMarks(new Map()) };
}
