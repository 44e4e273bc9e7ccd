import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Binding } from '../shell/keys/key-table.ts';

export const PAGE_SIZES = [10, 20, 30, 40, 50];

/** Pages count from 0. */
export function pageKeys(page: number, pages: number, turnTo: (page: number) => void, isHinted = false): Binding[] {
  const turn = (by: number) => () => page + by >= 0 && page + by < pages && turnTo(page + by);
  return [
    { keys: ['right', 'l', 'pagedown'], label: consoleText.nextPage, hint: isHinted && pages > 1, run: turn(1) },
    { keys: ['left', 'h', 'pageup'], label: consoleText.previousPage, hint: false, run: turn(-1) },
  ];
}

/** When its last row has gone, so has the page, and the last one takes its place. */
export async function pageOrLast<Page extends { rows: readonly unknown[]; total: number; pages: number }>(
  page: number,
  fetch: (page: number) => Promise<Page>,
): Promise<Page> {
  const asked = await fetch(page);
  return asked.rows.length === 0 && asked.total > 0 ? fetch(asked.pages - 1) : asked;
}
