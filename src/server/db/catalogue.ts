import type { Engine, Transaction } from './database.ts';

export interface Column {
  readonly table: string;
  readonly name: string;
}

/** A foreign key: `field` of `child` holds the `target` of a row of `parent`. */
export interface Link {
  readonly child: string;
  readonly field: string;
  readonly parent: string;
  readonly target: string;
}

const columns: Readonly<Record<Engine, string>> = {
  sqlite: `select tables.name as "table", columns.name from sqlite_master tables, pragma_table_info(tables.name) columns
    where tables.type = 'table' and tables.name not glob 'sqlite_*' order by 1, columns.cid`,
  postgres: `select relname::text as "table", attname::text as name from pg_class join pg_attribute on attrelid = pg_class.oid
    where relkind = 'r' and relnamespace = current_schema()::regnamespace and has_table_privilege(pg_class.oid, 'select')
      and attnum > 0 and not attisdropped order by 1, attnum`,
};

const defaults: Readonly<Record<Engine, string>> = {
  sqlite: `select tables.name as "table", columns.name, dflt_value as literal
    from sqlite_master tables, pragma_table_info(tables.name) columns where tables.type = 'table' and dflt_value is not null`,
  postgres: `select table_name::text as "table", column_name::text as name, column_default::text as literal
    from information_schema.columns where table_schema = current_schema() and column_default is not null`,
};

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

/** Every column of every table, as the database itself declares it. */
export function columnsIn(transaction: Transaction): Promise<Column[]> {
  return transaction.run<Column>(columns[transaction.engine]);
}

/** Each column's default, under `table.column`, as text. */
export async function defaultsIn(transaction: Transaction): Promise<Map<string, string>> {
  const rows = await transaction.run<Column & { literal: string }>(defaults[transaction.engine]);
  return new Map(
    rows.map(({ table, name, literal }) => [`${table}.${name}`, literal.replace(/^'(.*)'(::\w+)?$/, '$1')]),
  );
}

/** Every foreign key, as the database itself declares it. */
export function linksIn(transaction: Transaction): Promise<Link[]> {
  return transaction.run<Link>(foreignKeys[transaction.engine]);
}

/** A freelancer names a contact, whose image names its uploader. A company that has contacts is never emptied. */
export function closesCycle({ child, parent }: Link): boolean {
  return child === 'users' && parent === 'contacts';
}

/** The tables that hold a company's rows, each before those that it refers to: the order in which to empty them. */
export async function companyTablesChildrenFirst(transaction: Transaction): Promise<string[]> {
  const links = (await linksIn(transaction)).filter((link) => !closesCycle(link));
  const owned = new Set(links.filter(({ field }) => field === 'company_id').map(({ child }) => child));
  const ordered: string[] = [];
  const place = (table: string): void => {
    if (!owned.delete(table)) return;
    for (const { child, parent } of links) if (parent === table) place(child);
    ordered.push(table);
  };
  for (const table of owned) place(table);
  return ordered;
}
