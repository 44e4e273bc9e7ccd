import { sql } from 'kysely';
import { checkText } from '../../../i18n/admin/check.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Engine, Transaction } from '../../db/database.ts';

export interface Link {
  readonly child: string;
  readonly field: string;
  readonly parent: string;
  readonly target: string;
}

const foreignKeys: Readonly<Record<Engine, string>> = {
  sqlite: `select tables.name as child, keys."from" as field, keys."table" as parent, coalesce(keys."to", 'id') as target
    from sqlite_master tables, pragma_foreign_key_list(tables.name) keys where tables.type = 'table' order by 1, 2`,
  postgres: `select child.relname::text as child, field.attname::text as field, parent.relname::text as parent,
      target.attname::text as target
    from pg_constraint join pg_class child on child.oid = conrelid join pg_class parent on parent.oid = confrelid
    join pg_attribute field on field.attrelid = conrelid and field.attnum = conkey[1]
    join pg_attribute target on target.attrelid = confrelid and target.attnum = confkey[1]
    where contype = 'f' and connamespace = current_schema()::regnamespace order by 1, 2`,
};

/** Every foreign key, as the database itself declares it. */
export function linksIn(transaction: Transaction): Promise<Link[]> {
  return transaction.run<Link>(foreignKeys[transaction.engine]);
}

/** A superadmin acts in every company, so a link that says who did something may lead to another. */
function mayCross({ field, parent }: Link): boolean {
  return parent === 'users' && field !== 'consultant_id';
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
