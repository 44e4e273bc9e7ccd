import { sql } from 'kysely';
import { refused } from '../../../domain/problem.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import { joined, type Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { companyTablesChildrenFirst } from '../../db/catalogue.ts';
import { pluralOf, type RecordTable, recordTables, rulesOf } from '../../tables.ts';

/** Most of what a company holds hangs from these, so the refusal names other tables only when these are empty. */
const namedFirst: readonly RecordTable[] = ['contacts', 'transactions', 'items', 'users'];

/** Any record is a sign of use, unless its table says that it is disposable. */
async function signsOfUse({ store }: Context, tables: readonly RecordTable[]): Promise<Text[]> {
  const held: Text[] = [];
  for (const table of tables) {
    const { shared, disposable = 0 } = rulesOf(table);
    if (shared || disposable === true) continue;
    const count = await countOf(store.from(table));
    if (count > disposable) held.push(recordText.counted({ things: pluralOf(table), count }));
  }
  return held;
}

/** Empties a company that was never used of what it started with. */
export async function emptyUnusedCompany(context: Context): Promise<void> {
  const { store, company } = context;
  for (const tables of [namedFirst, recordTables]) {
    const held = await signsOfUse(context, tables);
    if (held.length > 0)
      throw refused('in-use', peopleRuleText.companyInUse({ name: company.name, users: joined(held) }));
  }
  for (const table of await companyTablesChildrenFirst(store.transaction))
    await sql`delete from ${sql.table(table)} where company_id = ${company.id}`.execute(store.transaction.db);
}
