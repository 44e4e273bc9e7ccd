import { useRef } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Binding } from '../shell/keys/key-table.ts';

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** `j`, `k`, the arrows, `g` and `G` over `count` rows. */
export function cursorKeys(cursor: number, count: number, move: (index: number) => void): Binding[] {
  const to = (index: number) => () => move(clamp(index, 0, count - 1));
  return [
    { keys: ['j', 'down'], label: consoleText.down, hint: false, run: to(cursor + 1) },
    { keys: ['k', 'up'], label: consoleText.up, hint: false, run: to(cursor - 1) },
    { keys: ['g', 'home'], label: consoleText.first, hint: false, run: to(0) },
    { keys: ['G', 'end'], label: consoleText.last, hint: false, run: to(count - 1) },
  ];
}

/** The `height` items that keep `cursor` near the middle. */
export function windowAround<T>(items: readonly T[], cursor: number, height: number): T[] {
  const start = clamp(cursor - Math.floor(height / 2), 0, items.length - height);
  return items.slice(start, start + height);
}

/** The first row to show. It moves only as far as it must to keep the rows from `first` to `last` in view. */
export function useScroll(first: number, last: number, count: number, height: number): number {
  const top = useRef(0);
  top.current = clamp(Math.min(Math.max(top.current, last - height + 1), first), 0, count - height);
  return top.current;
}
