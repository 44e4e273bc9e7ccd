import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { migrations } from '../../../../src/server/db/migrations/index.ts';
import { rebuildTable, removing } from '../../../../src/server/db/upgrade/steps.ts';
import { addMigration, contentsOf, engines, inBooks, inFormat, oldBooks, query, serverOn } from './old-books.ts';

const onPayments = (change) => rebuildTable('payments', [change]);
const brokenRule = 'a row breaks a rule of the new format';

const badSteps = [
  [
    'a check that rows fail',
    onPayments('add constraint payments_small check (amount_minor < 5)'),
    /rule.*payments_small/,
  ],
  ['a required column that has nulls', onPayments('alter column contact_id set not null'), /rule.*contact_id/],
  ['a unique column that has twins', onPayments('add unique (kind)'), brokenRule],
  [
    'a key that leads nowhere',
    onPayments('add foreign key (amount_minor) references taxes'),
    /rows of payments \(\d+\) would refer to nothing in taxes|rule.*payments_amount_minor_fkey/,
  ],
  ['an unknown constraint', onPayments('drop constraint payments_kind'), 'payments_kind'],
  ['a name that is taken', onPayments('add constraint payments_kind_check check (1 = 1)'), 'already'],
  ['an unknown column', onPayments('alter column sort drop not null'), 'sort'],
  ['an unknown table', rebuildTable('paiments', ['drop column notes']), 'paiments'],
  ['a check without a name', onPayments('add check (amount_minor <> 1)'), 'add constraint payments_NAME'],
  ['a change of type', onPayments('alter column notes type integer'), 'cannot make this change'],
  [
    'dropping a parent',
    { sqlite: 'drop table transactions;', postgres: 'drop table transactions cascade;' },
    'the table transactions would be lost; statement_matches.transaction_id would no longer refer to transactions',
  ],
  ['deleting rows', 'delete from statement_matches;', 'statement_matches would keep 0 of its 14 rows'],
  ['deleting rows in code', ({ run }) => run('delete from invoice_vat'), 'invoice_vat would keep 0'],
  [
    'deleting parents without naming their children',
    removing(['transactions'], 'delete from transactions;'),
    /statement_matches (would keep 0 of its 14 rows|\(14\) would refer to nothing in transactions)/,
  ],
];

describe.each(engines)('on %s', (engine) => {
  test.each(badSteps)('%s is refused, and nothing is changed', async (_, step, reason) => {
    const books = await oldBooks(engine);
    const contents = () => inFormat(9, () => inBooks(books, contentsOf));
    const before = await contents();
    addMigration([rebuildTable('invoices', ['add column note text']), step]);
    await expect(inBooks(books)).rejects.toThrow(reason);
    expect(await contents()).toEqual(before);
  });

  test('steps run in order, and once, when several open the books together', async () => {
    const books = await oldBooks(engine);
    const seen = [];
    const look = async ({ db }) => seen.push(...(await sql`select * from trail order by id`.execute(db)).rows);
    addMigration([
      "create table trail (\n  id identity, -- it's counted\n  said text not null\n);\ninsert into trail (said) values ('a text');",
      look,
      rebuildTable('trail', ['add column engine text']),
      { sqlite: "update trail set engine = 'sqlite';", postgres: "update trail set engine = 'postgres';" },
      look,
    ]);
    await Promise.all([1, 2, 3].map(() => inBooks(books)));
    expect(seen).toEqual([
      { id: 1, said: 'a text' },
      { id: 1, said: 'a text', engine },
    ]);
    expect(await query(books, 'select version from format')).toEqual([{ version: migrations.length }]);
  });

  test('a step may remove what it says that it removes', async () => {
    const books = await oldBooks(engine, 'update companies set locked_month = null');
    addMigration([
      removing(['statement_matches', 'statement_lines'], 'drop table statement_matches;\ndelete from statement_lines;'),
      onPayments('drop constraint payments_attachment_fkey'),
    ]);
    expect(await query(books, 'select id from statement_lines')).toEqual([]);
    await query(books, "update payments set attachment = 'no such file'");
  });
});

test('a key that already led nowhere stops no upgrade, and is still reported', async () => {
  const books = await oldBooks(
    'sqlite',
    'pragma foreign_keys = off; update payments set category_id = 999 where id = 1',
  );
  addMigration([onPayments('add column note text')]);
  const { faults } = await (await serverOn(books)).check();
  expect(faults).toHaveLength(1);
  expect(JSON.stringify(faults)).toContain('category_id');
});
