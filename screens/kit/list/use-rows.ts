import { useLayoutEffect, useRef } from 'react';
import type { Page } from '../../../src/api/core/crud.ts';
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
  readonly page: Page<Stored> & { readonly asked: string };
  readonly rows: readonly Stored[];
  readonly cursor: number;
}

const noRows: readonly Stored[] = [];

/** A key must act on the record that the user was looking at. If new ones push it off the page, it stays as the last. */
function following(before: Seen | undefined, page: Seen['page'], cursor: number): Seen {
  const selected = before?.page.asked === page.asked ? before.rows[before.cursor] : undefined;
  const at = page.rows.findIndex(({ id }) => id === selected?.id);
  if (at >= 0 || !before || !selected) return { page, rows: page.rows, cursor: at >= 0 ? at : cursor };
  const isPushedOff = page.total > before.page.total && !page.last;
  if (!isPushedOff) return { page, rows: page.rows, cursor };
  return { page, rows: page.rows.with(-1, selected), cursor: page.rows.length - 1 };
}

/** A page of a list, read again when `changes` does, with a cursor that stays on its record. */
export function useRows(resource: Resource, input: Values & { page: number }, changes: number, name = 'cursor'): Rows {
  const app = useApp();
  const asked = JSON.stringify(input);
  const added = useRef<{ of: string; sums: Pick<Page<Stored>, 'totals' | 'due'> }>(undefined);
  // Totals read every row, and turning a page does not change them.
  async function load(): Promise<Seen['page']> {
    const of = JSON.stringify([{ ...input, page: 0 }, changes, app.revision.get()]);
    const known = added.current?.of === of ? added.current.sums : undefined;
    const read = await pageOrLast(input.page, (page) =>
      fetchPage(app, resource, { ...input, page, ...(known && { totals: false }) }),
    );
    const sums = known ?? { totals: read.totals, due: read.due };
    added.current = { of, sums };
    return { ...read, ...sums, asked };
  }
  const loading = useLoad(load, [asked, changes]);
  const [wanted, setCursor] = useRemembered(name, 0);
  const last = useRef<Seen>(undefined);
  const page = loading.data;
  const seen =
    page && (last.current?.page === page ? { ...last.current, cursor: wanted } : following(last.current, page, wanted));
  const rows = seen?.rows ?? noRows;
  const cursor = clamp(seen?.cursor ?? wanted, 0, rows.length - 1);
  useLayoutEffect(() => {
    last.current = seen && { ...seen, cursor };
    if (seen && seen.cursor !== wanted) setCursor(seen.cursor);
  });
  return { loading, rows, cursor, setCursor };
}
