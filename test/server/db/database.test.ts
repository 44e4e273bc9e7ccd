import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openBooks } from '../../../src/server/admin/companies/open-books.ts';
import { Store } from '../../../src/server/core/store.ts';
import { openDatabase } from '../../../src/server/db/database.ts';
import { fixedQuery } from '../../../src/server/db/fixed-query.ts';
import { migrations } from '../../../src/server/db/migrations/index.ts';
import { openHandle } from '../../../src/server/db/sqlite.ts';
import { keepCopy } from '../../../src/server/db/sqlite-files.ts';
import { commandHome } from '../../support/command.ts';
import { emptyPostgres, postgresUrl } from '../../support/database.ts';
import { openFirm, openFirmWithAgreement } from '../../support/firm.ts';

const formatOf = (firm) => firm.inDatabase(async (db) => (await sql`select version from format`.execute(db)).rows);

test.skipIf(!postgresUrl)('servers that start together on an empty PostgreSQL migrate it once', async () => {
  const { url, drop } = await emptyPostgres();
  onTestFinished(drop);
  const opened = await Promise.all(Array.from({ length: 6 }, () => openDatabase({ url })));
  const { rows } = await opened[0].transaction('read', ({ db }) => sql`select version from format`.execute(db));
  await Promise.all(opened.map((database) => database.close()));
  expect(rows).toEqual([{ version: migrations.length }]);
});

test.skipIf(!postgresUrl)('a database that PostgreSQL does not have is explained, without the password', async () => {
  const cli = commandHome({ COMPTOIR_DATABASE_URL: postgresUrl.replace('@', ':hunter2@').replace(/\w+$/, 'nowhere') });
  onTestFinished(cli.close);
  const { code, stderr } = await cli.run('db check');
  expect([code, stderr]).toEqual([1, expect.stringContaining('"nowhere" does not exist')]);
  expect(stderr).not.toContain('hunter2');
});

test('a database from a newer version is refused untouched', async () => {
  const firm = await openFirm();
  await firm.inDatabase((db) => sql`update format set version = 999`.execute(db));
  await expect(openDatabase(firm.options.database)).rejects.toMatchObject({ code: 'newer-database' });
  expect(await formatOf(firm)).toEqual([{ version: 999 }]);
});

test('a file is copied before it is migrated, and a migration that fails changes nothing', async () => {
  const firm = await openFirm({ onPostgres: false });
  const { file } = firm.options.database;
  onTestFinished(() => void migrations.pop());
  migrations.push('create table later (id identity, name text);\ncreate table later (id identity, name text);');
  await expect(openBooks({ file })).rejects.toThrow('already exists');
  expect(await formatOf(firm)).toEqual([{ version: migrations.length - 1 }]);

  migrations.splice(-1, 1, 'create table later (id identity, name text);');
  await (await openBooks({ file })).close();
  expect(await formatOf(firm)).toEqual([{ version: migrations.length }]);
  expect(readFileSync(`${file}.format-${migrations.length - 1}`).includes('Atelier Nord')).toBe(true);
});

test('the copy of a file is not replaced by a process that finds it already migrated', async () => {
  const { file } = (await openFirm({ onPostgres: false })).options.database;
  const earlier = migrations.length - 1;
  writeFileSync(`${file}.format-${earlier}`, 'kept by the first');
  const handle = openHandle(file);
  await keepCopy(handle, file, earlier).finally(() => handle.close());
  expect(readFileSync(`${file}.format-${earlier}`, 'utf8')).toBe('kept by the first');
});

test('a long write keeps the planner’s statistics up with a table that it fills', async () => {
  const firm = await openFirm({ onPostgres: false });
  const rowsKnown = await firm.inTransaction(async ({ run }) => {
    await run('create table grown (id integer primary key, owner integer, name text)');
    await run('create index grown_owner on grown (owner)');
    await run(`insert into grown (owner) values ${Array(100).fill('(0)')}`);
    await run('analyze grown');
    for (let owner = 1; owner <= 3000; owner++) {
      await run('select * from grown where owner = ?', [owner]);
      await run('insert into grown (owner) values (?)', [owner]);
    }
    return Number.parseInt((await run("select stat from sqlite_stat1 where tbl = 'grown'"))[0].stat, 10);
  });
  expect(rowsKnown).toBeGreaterThan(1000);
});

test('a query that outlives its transaction is refused', async () => {
  const firm = await openFirm();
  const kept = await firm.inTransaction(async (transaction) => transaction);
  await expect(kept.run('delete from holidays')).rejects.toThrow('has ended');
  await expect(kept.db.deleteFrom('holidays').execute()).rejects.toThrow('has ended');
});

test('a fixed query is built once, and takes new values on each run', async () => {
  const firm = await openFirm();
  let builds = 0;
  const taxesAt = fixedQuery((db, one, other) => {
    builds += 1;
    return db
      .selectFrom('taxes')
      .select('rate')
      .where('enabled', '=', 1)
      .where('rate', 'in', [other, one])
      .orderBy('id');
  });
  const ratesOf = (...rates) => firm.inTransaction((transaction) => taxesAt(transaction, ...rates));
  expect(await ratesOf('20', '5.5')).toEqual([{ rate: '20' }, { rate: '5.5' }]);
  expect(await ratesOf('10', '99')).toEqual([{ rate: '10' }]);
  expect(builds).toBe(1);
});

test('rows that a transaction remembers are read again after any write that may have changed them', async () => {
  const firm = await openFirmWithAgreement();
  const { id } = await firm.draft();
  await firm.inTransaction(async (transaction) => {
    const store = new Store(transaction, { companyId: 1, username: 'test', lockedMonth: null });
    const names = async () => (await store.parts('invoice_lines', 'invoice_id', id)).map(({ name }) => name);
    expect(await names()).toEqual(['Data engineer']);
    await transaction.db.updateTable('invoice_lines').set({ name: 'Built' }).execute();
    expect(await names()).toEqual(['Built']);
    await transaction.run("update invoice_lines set name = 'Typed'");
    expect(await names()).toEqual(['Typed']);
    await transaction.db.deleteFrom('invoices').execute();
    expect(await names()).toEqual([]);
  });
});

test('a write that nobody waits for fails its transaction, even one that was to be rolled back', async () => {
  const firm = await openFirm();
  const tally = "insert into tallies (company_id, table_name, total) values (1, 'twice', 0)";
  const twice = async ({ send }) => {
    await send(tally, []);
    await send(tally, []);
  };
  const rehearsed = (transaction) => twice(transaction).then(() => Promise.reject(new Error('A dry run')));
  for (const work of [twice, rehearsed]) await expect(firm.inTransaction(work)).rejects.toMatchObject({ status: 409 });
  expect(await firm.inTransaction(({ run }) => run('select * from tallies'))).toEqual([]);
});

test('no value asked of the store reaches into another company', async () => {
  const firm = await openFirm();
  const taxesSeenFrom = (companyId) =>
    firm.inTransaction((transaction) =>
      new Store(transaction, { companyId, username: 'test', lockedMonth: null }).rows('taxes', { company_id: 1 }),
    );
  expect(await taxesSeenFrom(1)).not.toEqual([]);
  expect(await taxesSeenFrom(2)).toEqual([]);
});
