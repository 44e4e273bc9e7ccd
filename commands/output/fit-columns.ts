export const GAP = 2;

/** Text is cut down to this before a column is dropped for it. */
const COMFORTABLE_TEXT = 22;
const SHORTEST_TEXT = 6;

export interface Measured {
  /** 1 always stays; higher ones drop first. */
  readonly priority: number;
  readonly width: number;
  /** Text may be cut. A figure or a date never is. */
  readonly isText: boolean;
}

function totalWidth(widths: readonly number[]): number {
  return widths.reduce((total, width) => total + width + GAP, -GAP);
}

/** The columns that fit in `available`, each with the width that it gets. */
export function fitColumns<Column extends Measured>(columns: readonly Column[], available: number): Column[] {
  const capped = (kept: readonly Column[], cap: number): number[] =>
    kept.map(({ width, isText }) => (isText ? Math.min(width, cap) : width));
  const kept = [...columns];
  while (totalWidth(capped(kept, COMFORTABLE_TEXT)) > available) {
    const lowest = Math.max(...kept.map((column) => column.priority));
    if (lowest <= 1) break;
    kept.splice(
      kept.findLastIndex((column) => column.priority === lowest),
      1,
    );
  }
  let cap = available;
  while (cap > SHORTEST_TEXT && totalWidth(capped(kept, cap)) > available) cap -= 1;
  const widths = capped(kept, cap);
  return kept.map((column, index) => ({ ...column, width: widths[index] ?? column.width }));
}
