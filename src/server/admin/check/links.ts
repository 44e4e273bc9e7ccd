import { sql } from 'kysely';
import { checkText } from '../../../i18n/admin/check.ts';
import type { Text } from '../../../i18n/text.ts';
import { type Link, linksIn } from '../../db/catalogue.ts';
import type { Transaction } from '../../db/database.ts';
import { type Tables, tableRules } from '../../tables.ts';

/** A superadmin acts in every company, so a link that says who did something may lead to another. */
function mayCross({ child, field, parent }: Link): boolean {
  return parent === 'users' && tableRules[child as keyof Tables]?.references?.[field]?.onDelete !== 'refuse';
}

interface Stray {
  readonly link: number;
  readonly id: number;
  readonly found: number | null;
}

/** The rows that refer to one that is missing, or that is another company's. */
export async function checkLinks(transaction: Transaction): Promise<Text[]> {
  const links = await linksIn(transaction);
  const owned = new Set(links.filter(({ field }) => field === 'company_id').map(({ child }) => child));
  const queries = links.map((link, index) => {
    const { child, field, parent, target } = link;
    const [from, to] = [sql.ref(`child.${field}`), sql.ref(`parent.${target}`)];
    const isOwn = owned.has(child) && owned.has(parent) && !mayCross(link);
    // The one table outside every company that has a link has no id.
    return sql`select ${sql.lit(index)} as link, ${owned.has(child) ? sql`child.id` : from} as id, parent.id as found
      from ${sql.table(child)} child left join ${sql.table(parent)} parent on ${to} = ${from}
      where ${from} is not null and (parent.id is null ${isOwn ? sql`or parent.company_id <> child.company_id` : sql``})`;
  });
  const { rows } = await sql<Stray>`${sql.join(queries, sql` union all `)} order by 1, 2`.execute(transaction.db);
  return rows.map(({ link, id, found }) => {
    const { child: table = '', field: column = '', parent = '' } = links[link] ?? {};
    return (found === null ? checkText.orphan : checkText.stray)({ table, rowid: id, parent, column });
  });
}
