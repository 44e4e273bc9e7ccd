import { sql } from 'kysely';

/** The twin of a record has its id plus this. */
export const OFFSET = 1_000_000;

export async function rowsOf(db, query) {
  return (await sql.raw(query).execute(db)).rows;
}

async function describeTable(db, name) {
  const columns = await rowsOf(db, `select name, lower(type) as type from pragma_table_info('${name}')`);
  const unique = await rowsOf(
    db,
    `select min(c.name) as name from pragma_index_list('${name}') i, pragma_index_info(i.name) c
     where i."unique" group by i.name having count(*) = 1`,
  );
  const keys = await rowsOf(db, `select "from", "table" from pragma_foreign_key_list('${name}')`);
  const owner = name === 'companies' ? 'id' : columns.find((column) => column.name === 'company_id')?.name;
  return { name, columns, keys, owner, unique: unique.map((column) => column.name) };
}

/** Every table, as SQLite describes it. `owner` is the column that holds its company, unless it is shared. */
export async function describeTables(db) {
  const names = await rowsOf(db, "select name from sqlite_master where type = 'table' and name not like 'sqlite_%'");
  return Promise.all(names.map(({ name }) => describeTable(db, name)));
}

/** Copies the first company row for row, so that the other one has a record of every kind, in every state. */
export async function makeTwin(db, tables) {
  const owned = tables.filter(({ owner }) => owner);
  const contents = new Map();
  for (const table of owned)
    contents.set(table, await rowsOf(db, `select * from ${table.name} where ${table.owner} = 1`));
  const uniqueValues = owned.flatMap((table) =>
    contents.get(table).flatMap((row) => table.unique.map((name) => row[name])),
  );
  const taken = new Set(uniqueValues.filter((value) => typeof value === 'string'));
  await rowsOf(db, 'pragma defer_foreign_keys = on');
  for (const table of owned) {
    const isOwnedId = (column) => {
      const key = table.keys.find(({ from }) => from === column);
      return key ? owned.some(({ name }) => name === key.table) : /^id$|_id$/.test(column);
    };
    const twinOf = ([column, value]) => {
      if (typeof value === 'number' && isOwnedId(column)) return [column, value + OFFSET];
      if (column === 'uid') return [column, `twin-${value.slice(5)}`];
      return [column, taken.has(value) ? `twin-${value}` : value];
    };
    for (const row of contents.get(table))
      await db
        .insertInto(table.name)
        .values(Object.fromEntries(Object.entries(row).map(twinOf)))
        .execute();
  }
}

/** From now on, `touched` names the table and the company of each row that is written. */
export async function watchWrites(db, tables) {
  await rowsOf(db, 'create temp table touched (name text, company integer)');
  for (const { name, owner } of tables) {
    for (const [event, row] of [
      ['insert', 'new'],
      ['update', 'old'],
      ['delete', 'old'],
    ]) {
      const entry = `insert into touched values ('${name}', ${owner ? `${row}.${owner}` : 'null'})`;
      await rowsOf(db, `create temp trigger ${name}_${event} after ${event} on ${name} begin ${entry}; end`);
    }
  }
}
