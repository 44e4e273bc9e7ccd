import type { Page, Paging } from '../../../api/core/crud.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { Context } from '../../core/context.ts';
import { DEFAULT_PAGE_SIZE, pageAround } from '../../core/listing.ts';
import { bit } from '../../db/columns.ts';
import type { AnyPermission } from '../roles/holdings.ts';
import { searchPermissions } from './finding.ts';
import type { Kind } from './kinds.ts';

const sortKeys = {
  id: (row) => row.id,
  uid: (row) => row.uid,
  name: (row) => fold(row.name),
  description: (row) => fold(row.description),
  method: (row) => row.method ?? '',
  route: (row) => row.route,
  status: (row) => row.enabled,
} satisfies Record<string, (row: AnyPermission) => string | number>;

type Sort = keyof typeof sortKeys;

const usualSorts: Readonly<Record<Kind, Sort>> = { permissions: 'id', api_permissions: 'route' };

/** Not in SQL, as it searches and sorts words that are not stored. A list has a few hundred rows. */
export async function listPermissions<Shown>(
  context: Context,
  kind: Kind,
  input: Paging<Sort> & { readonly status?: boolean | undefined },
  present: (row: AnyPermission) => Shown,
): Promise<Page<Shown>> {
  const { page = 0, size = DEFAULT_PAGE_SIZE, status } = input;
  const keyOf = sortKeys[input.sort_by ?? usualSorts[kind]];
  const rows = (await searchPermissions(context, kind, input.query))
    .filter(({ enabled }) => status === undefined || enabled === bit(status))
    .sort((one, other) => Number(keyOf(one) > keyOf(other)) - Number(keyOf(one) < keyOf(other)));
  if (input.sort_dir === 'DESC') rows.reverse();
  return pageAround(rows.slice(page * size, (page + 1) * size).map(present), rows.length, page, size);
}
