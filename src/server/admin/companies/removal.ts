import { sql } from 'kysely';
import { refused } from '../../../domain/problem.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import { joined, type Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { companyTablesChildrenFirst } from '../../db/catalogue.ts';

/** Whatever is in a company's books hangs from one of these. It starts with none of them but its admin. */
const signsOfUse = [
  ['contacts', nounText.contacts, 0],
  ['transactions', peopleRuleText.transactions, 0],
  ['items', nounText.items, 0],
  ['users', nounText.users, 1],
] as const;

/** Empties a company that was never used of what it started with. */
export async function emptyUnusedCompany({ store, company }: Context): Promise<void> {
  const held: Text[] = [];
  for (const [table, things, atStart] of signsOfUse) {
    const count = await countOf(store.from(table));
    if (count > atStart) held.push(recordText.counted({ things, count }));
  }
  if (held.length > 0)
    throw refused('in-use', peopleRuleText.companyInUse({ name: company.name, users: joined(held) }));
  for (const table of await companyTablesChildrenFirst(store.transaction))
    await sql`delete from ${sql.table(table)} where company_id = ${company.id}`.execute(store.transaction.db);
}
