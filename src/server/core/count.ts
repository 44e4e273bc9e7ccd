import { sql } from 'kysely';
import type { Query } from '../core/store.ts';
import type { RecordTable } from '../db/tables/index.ts';

export async function countOf<T extends RecordTable>(query: Query<T>): Promise<number> {
  const counted = query.select(sql`count(*)`.as('count')).$castTo<{ count: number }>();
  return (await counted.executeTakeFirstOrThrow()).count;
}
