import { useLayoutEffect, useRef } from 'react';
import type { Page } from '../../../src/api/core/crud.ts';
import { pageText } from '../../../src/i18n/console/pages.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { Resource, Stored } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { clamp } from '../cursor.ts';
import { pageOrLast } from '../paging.ts';
import { type Loading, useLoad } from '../use-load.ts';
import { fetchPage } from './records.ts';

export interface Rows {
  readonly loading: Loading<Page<Stored>>;
  readonly rows: readonly Stored[];
  readonly cursor: number;
  setCursor(index: number): void;
}

interface Seen {
  readonly page: Page<Stored> & { readonly asked: string; readonly revision: number };
  readonly rows: readonly Stored[];
  readonly cursor: number;
  readonly gone?: Stored;
}

const noRows: readonly Stored[] = [];

/**
 * A key must act on the record that the user was looking at. If someone else's write takes it off the page, it stays:
 * as the last where new ones pushed it off, and otherwise where it was.
 */
function following(before: Seen | undefined, page: Seen['page'], cursor: number): Seen {
  const selected = before?.page.asked === page.asked ? before.rows[before.cursor] : undefined;
  const at = page.rows.findIndex(({ id }) => id === selected?.id);
  if (at >= 0 || !selected || before?.page.revision !== page.revision)
    return { page, rows: page.rows, cursor: at >= 0 ? at : cursor };
  if (page.total > before.page.total && !page.last)
    return { page, rows: page.rows.with(-1, selected), cursor: page.rows.length - 1 };
  const place = Math.min(before.cursor, page.rows.length);
  return { page, rows: page.rows.toSpliced(place, 0, selected), cursor: place, gone: selected };
}

/** One that is gone goes from the screen once the cursor leaves it. */
function moved(seen: Seen, cursor: number): Seen {
  return seen.gone && cursor !== seen.cursor ? following({ ...seen, cursor }, seen.page, cursor) : { ...seen, cursor };
}

/** A page of a list, read again when `changes` does, with a cursor that stays on its record. */
export function useRows(resource: Resource, input: Values & { page: number }, changes: number, name = 'cursor'): Rows {
  const app = useApp();
  const asked = JSON.stringify(input);
  const added = useRef<{ of: string; sums: Pick<Page<Stored>, 'totals' | 'due'> }>(undefined);
  // Totals read every row, and turning a page does not change them.
  async function load(): Promise<Seen['page']> {
    const revision = app.revision.get();
    const of = JSON.stringify([{ ...input, page: 0 }, changes, revision]);
    const known = added.current?.of === of ? added.current.sums : undefined;
    const read = await pageOrLast(input.page, (page) =>
      fetchPage(app, resource, { ...input, page, ...(resource.ranges && !known && { totals: true }) }),
    );
    const sums = known ?? { totals: read.totals, due: read.due };
    added.current = { of, sums };
    return { ...read, ...sums, asked, revision };
  }
  const loading = useLoad(load, [asked, changes]);
  const [wanted, setCursor] = useRemembered(name, 0);
  const last = useRef<Seen>(undefined);
  const page = loading.data;
  const seen =
    page && (last.current?.page === page ? moved(last.current, wanted) : following(last.current, page, wanted));
  const rows = seen?.rows ?? noRows;
  const cursor = clamp(seen?.cursor ?? wanted, 0, rows.length - 1);
  useLayoutEffect(() => {
    if (seen?.gone && seen.gone !== last.current?.gone)
      app.toast(pageText.hasLeft({ name: resource.nameOf(seen.gone) }), 'warning');
    last.current = seen && { ...seen, cursor };
    if (seen && seen.cursor !== wanted) setCursor(seen.cursor);
  });
  return { loading, rows, cursor, setCursor };
}
