import type { DOMElement } from 'ink';
import type { Point } from './key-reader.ts';

export interface ClickTarget {
  /** As in a `Placement`. The footer's is `any`, since it shows the keys of whichever is on top. */
  readonly layer: number | 'any';
  readonly node: DOMElement;
  readonly width: number;
  /** The point is counted from the node's corner. */
  run(point: Point): unknown;
}

function cornerOf(node: DOMElement | undefined): Point {
  if (!node?.yogaNode) return { column: 0, row: 0 };
  const { column, row } = cornerOf(node.parentNode);
  return { column: column + node.yogaNode.getComputedLeft(), row: row + node.yogaNode.getComputedTop() };
}

/** What a click at that point of the screen does. As with keys, only the top layer gets it. */
export function effectOfClick(
  targets: ReadonlySet<ClickTarget>,
  topLayer: number,
  at: Point,
): (() => unknown) | undefined {
  for (const { layer, node, width, run } of targets) {
    if (layer !== 'any' && layer !== topLayer) continue;
    const corner = cornerOf(node);
    const [column, row] = [at.column - corner.column, at.row - corner.row];
    const height = node.yogaNode?.getComputedHeight() ?? 0;
    if (column >= 0 && column < width && row >= 0 && row < height) return () => run({ column, row });
  }
  return undefined;
}
