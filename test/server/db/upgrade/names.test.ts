import { describe, expect, test } from 'vitest';
import { columnsIn } from '../../../../src/server/db/catalogue.ts';
import { migrations } from '../../../../src/server/db/migrations/index.ts';
import { nameOf, partsOf, wordsOf } from '../../../../src/server/db/upgrade/definition.ts';
import { rebuildTable } from '../../../../src/server/db/upgrade/steps.ts';
import { addMigration, emptyPlace, engines, inBooks, inFormat } from './old-books.ts';

const LAST_EXCUSED_FORMAT = 11;

/** Each check, unique and foreign key. PostgreSQL names them all, but can only number the checks of a whole table. */
async function constraintsIn({ engine, run }) {
  if (engine === 'postgres') {
    const found = await run(`select conrelid::regclass::text as "table", conname::text as name from pg_constraint
      where contype in ('c', 'u', 'f') and connamespace = current_schema()::regnamespace`);
    return found.map(({ table, name }) => ({ name, isNamed: name.replace(/\d+$/, '') !== `${table}_check` }));
  }
  const tables = await run("select name, sql from sqlite_master where type = 'table'");
  return tables.flatMap(({ name: table, sql }) =>
    partsOf(wordsOf(sql)[3]).flatMap(({ column = '', clauses }) =>
      clauses
        .filter(([keyword]) => /^(constraint|check|unique|references|foreign)$/.test(keyword))
        .map((clause) => ({
          name: nameOf(clause) ?? `${table}.${column} ${clause.join(' ')}`,
          isNamed: nameOf(clause) !== undefined,
        })),
    ),
  );
}

/** Looks after each migration, since a later rebuild would number what an earlier one left unnamed. */
async function unnamedAfter(excused, engine) {
  const place = await emptyPlace(engine);
  const unnamedIn = async (format) =>
    (await inFormat(format, () => inBooks(place, constraintsIn))).flatMap(({ name, isNamed }) => (isNamed ? [] : name));
  const old = await unnamedIn(excused);
  const unnamed = new Set();
  for (let format = excused + 1; format <= migrations.length; format++)
    for (const name of await unnamedIn(format)) if (!old.includes(name)) unnamed.add(name);
  return [...unnamed];
}

describe.each(engines)('on %s', (engine) => {
  test('every new constraint has a name: write “constraint TABLE_WHAT check (…)”', async () => {
    expect(await unnamedAfter(LAST_EXCUSED_FORMAT, engine)).toEqual([]);
  });

  test('names come by themselves, but for a check of the whole table', async () => {
    const today = migrations.length;
    addMigration(`
create table kites (
  id identity, company, stamps,
  code text not null unique,
  state text not null default 'open' check (state in ('open', 'closed, at last')),
  customer_id bigint references contacts on delete set null,
  starts text, ends text,
  unique (company_id, code),
  constraint kites_in_order check (starts <= ends),
  check (starts <> ends)
);
alter table items add column kite_id bigint references kites;
`);
    expect(await unnamedAfter(today, engine)).toEqual([expect.stringMatching(/^kites.*check/)]);
    const constraints = await inBooks(await emptyPlace(engine), constraintsIn);
    const names = constraints.filter(({ name, isNamed }) => isNamed && name.includes('kite')).map(({ name }) => name);
    expect(names.sort()).toEqual([
      'items_kite_id_fkey',
      'kites_code_key',
      'kites_company_id_code_key',
      'kites_company_id_fkey',
      'kites_customer_id_fkey',
      'kites_in_order',
      'kites_state_check',
    ]);
  });
});

test.skipIf(engines.length < 2)('every constraint answers to the same name on both engines', async () => {
  const [sqlite, postgres] = [await emptyPlace('sqlite'), await emptyPlace('postgres')];
  const columns = await inBooks(sqlite, columnsIn);
  addMigration([...new Set(columns.map(({ table }) => table))].map((table) => rebuildTable(table, [])));
  const namesIn = async (place) => (await inBooks(place, constraintsIn)).map(({ name }) => name).sort();
  expect(await namesIn(sqlite)).toEqual(await namesIn(postgres));
  expect(await namesIn(sqlite)).toContain('payments_check1');
  expect(await inBooks(sqlite, columnsIn)).toEqual(await inBooks(postgres, columnsIn));
});
