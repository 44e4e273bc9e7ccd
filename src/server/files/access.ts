import { sql } from 'kysely';
import type { Context } from '../core/context.ts';
import type { Row } from '../tables.ts';
import { fileColumns } from './holders.ts';

async function isInReadableRow(context: Context, name: string): Promise<boolean> {
  for (const { table, column, readers } of fileColumns) {
    if (typeof readers === 'string' && readers !== 'colleagues' && !(await context.may(readers))) continue;
    for (const row of await context.store.from(table).selectAll().where(sql.ref(column), '=', name).execute())
      if (typeof readers === 'string' || (await readers(row, context))) return true;
  }
  return false;
}

/** A file is for whoever uploaded it, and for those who may read a record that holds it. */
export async function readableFile(context: Context, name: string): Promise<Row<'files'> | undefined> {
  const file = await context.store.from('files').selectAll().where('name', '=', name).executeTakeFirst();
  return file && (file.user_id === context.user.id || (await isInReadableRow(context, name))) ? file : undefined;
}
