/** Every column of every table, from the engine's catalogue. */
export function columnsIn({ engine, run }) {
  return run(
    engine === 'sqlite'
      ? `select tables.name as "table", columns.name as "column" from sqlite_master tables,
          pragma_table_info(tables.name) columns where tables.type = 'table' and tables.name not like 'sqlite%'`
      : `select table_name::text as "table", column_name::text as "column" from information_schema.columns
          where table_schema = current_schema()`,
  );
}

/** Every foreign key. `onDelete` is `cascade`, `set null` or `no action`. */
export function keysIn({ engine, run }) {
  return run(
    engine === 'sqlite'
      ? `select tables.name as "table", keys."from" as "column", keys."table" as "to", lower(on_delete) as "onDelete"
          from sqlite_master tables, pragma_foreign_key_list(tables.name) keys where tables.type = 'table'`
      : `select conrelid::regclass::text as "table", attname::text as "column", confrelid::regclass::text as "to",
            case confdeltype when 'c' then 'cascade' when 'n' then 'set null' else 'no action' end as "onDelete"
          from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
          where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
}

/** The words that the tables' checks name, such as the kinds of contact. */
export async function choicesIn({ engine, run }) {
  const definitions = await run(
    engine === 'sqlite'
      ? "select sql from sqlite_master where type = 'table'"
      : `select pg_get_constraintdef(oid) as sql from pg_constraint
          where contype = 'c' and connamespace = current_schema()::regnamespace`,
  );
  return [...new Set(definitions.flatMap(({ sql }) => [...sql.matchAll(/'([a-z]+)'/g)].map(([, word]) => word)))];
}
