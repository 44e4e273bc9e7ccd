import { sql } from 'kysely';
import type { PartTable, RecordTable } from '../tables.ts';
import type { Query } from './store.ts';

export async function countOf<T extends RecordTable | PartTable>(query: Query<T>): Promise<number> {
  const counted = query.select(sql`count(*)`.as('count')).$castTo<{ count: number }>();
  return (await counted.executeTakeFirstOrThrow()).count;
}
