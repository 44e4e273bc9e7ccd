import { sql } from 'kysely';
import { forbidden } from '../../../domain/problem.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

type OwnTable = 'timesheets' | 'absences' | 'claims';

/** A user's own, or everyone's for those who hold the permission. */
export async function visible<T extends OwnTable>(context: Context, table: T): Promise<Query<T>> {
  const all = context.store.from(table);
  if (await context.may(`${table}OfOthers`)) return all;
  return all.where(sql.ref(`${table}.consultant_id`), '=', context.user.id);
}

export async function findVisible<T extends OwnTable>(
  context: Context,
  table: T,
  key: string | number,
): Promise<Row<T>> {
  const rows = await visible(context, table);
  return find(context, table, key, { among: () => rows });
}

/** Whose a record is to be: the person named, or the one who has it, or the caller. */
export async function ownerOf(
  context: Context,
  table: OwnTable,
  key: string | undefined,
  { current, refusal }: { readonly current?: number | undefined; readonly refusal: Text },
): Promise<Row<'users'>> {
  if (key === undefined) return current === undefined ? context.user : context.store.get('users', current);
  const user = await find(context, 'users', key, { field: 'consultant' });
  if (user.id !== context.user.id && !(await context.may(`${table}OfOthers`))) throw forbidden(refusal);
  return user;
}
