import type { Option } from '../../api/core/shapes.ts';
import { labelOf, type RecordTable, rulesOf } from '../tables.ts';
import type { Context } from './context.ts';

/** How an answer names a record that it refers to. */
export function toOption(table: RecordTable, row: { readonly id: number; readonly uid?: string }): Option {
  return { value: row.uid ?? row.id, label: labelOf(table, row) };
}

export async function optionOf(context: Context, table: RecordTable, id: number): Promise<Option> {
  return toOption(table, await context.store.get(table, id));
}

export async function optionOrNull(context: Context, table: RecordTable, id: number | null): Promise<Option | null> {
  return id === null ? null : optionOf(context, table, id);
}

/** As `optionOf`, for the many records that a page refers to. It reads only what names them. */
export async function optionsOf(
  { store }: Context,
  table: RecordTable,
  ids: readonly (number | null)[],
): Promise<(id: number) => Option> {
  const { label, names = [], hasUid } = rulesOf(table);
  const columns = [...new Set(['id', ...label, ...names.slice(0, 1), ...(hasUid ? ['uid'] : [])])] as 'id'[];
  const unseen = [...new Set(ids)].filter((id): id is number => id !== null && !store.seen(table, id));
  const rows = new Map((await store.columnsOf(table, unseen, columns)).map((row) => [row.id, row]));
  return (id) => {
    const row = rows.get(id) ?? store.seen(table, id);
    if (!row) throw new Error(`${table} has no row ${id} in company ${store.scope.companyId}`);
    return toOption(table, row);
  };
}
