import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { closesCycle, columnsIn, companyTablesChildrenFirst, linksIn } from '../../../../src/server/db/catalogue.ts';
import { rebuildTable } from '../../../../src/server/db/upgrade/steps.ts';
import { restoreBackup } from '../../../../src/server/index.ts';
import {
  addMigration,
  contentsOf,
  emptyPlace,
  engines,
  inBooks,
  inFormat,
  oldBooks,
  query,
  serverOn,
} from './old-books.ts';

const rebuilds = [
  'create table kites (\n  id identity, company,\n  number text not null\n);',
  rebuildTable('invoices', [
    'alter column category_id drop not null',
    "alter column notes set default 'no text, (yet)'",
    'drop constraint invoices_stage_check',
    'add constraint invoices_stage_check check (stage between 0 and 5)',
    'add constraint invoices_due_after_issue check (due_date >= issue_date)',
  ]),
  rebuildTable('payments', [
    'add column kite_id bigint references kites on delete set null',
    'drop constraint payments_kind_check',
    "add constraint payments_kind_check check (kind in ('expense', 'supplier', 'vendor', 'claim'))",
    'drop constraint payments_check1',
  ]),
  rebuildTable('transactions', ['drop constraint transactions_check', 'add unique (transfer_id, account_id)']),
];

const indexesIn = ({ engine, run }) =>
  run(
    engine === 'sqlite'
      ? "select tbl_name as owner, sql from sqlite_master where type = 'index' and sql is not null"
      : 'select tablename as owner, indexdef from pg_indexes where schemaname = current_schema()',
  );

describe.each(engines)('on %s', (engine) => {
  test('invoices, payments and transactions are rebuilt, and no row, index or key is lost', async () => {
    const books = await oldBooks(engine);
    const look = (transaction) => Promise.all([contentsOf, indexesIn, linksIn].map((read) => read(transaction)));
    const [rows, indexes, links] = await inFormat(9, () => inBooks(books, look));
    expect(rows.statement_matches).toHaveLength(14);

    addMigration(rebuilds);
    const [rowsAfter, indexesAfter, linksAfter] = await inBooks(books, look);
    for (const table in rows) expect(rowsAfter[table].length, table).toBeGreaterThanOrEqual(rows[table].length);
    const rebuilt = ['invoices', 'payments', 'transactions'];
    const touched = links.filter(({ child, parent }) => rebuilt.includes(child) || rebuilt.includes(parent));
    for (const { child } of touched) expect(rowsAfter[child], child).toMatchObject(rows[child]);
    expect(linksAfter).toEqual(expect.arrayContaining(touched));
    expect(indexesAfter).toEqual(expect.arrayContaining(indexes.filter(({ owner }) => rebuilt.includes(owner))));
    expect(await (await serverOn(books)).check()).toMatchObject({ faults: [], gaps: [] });
  });

  test('the new rules hold, and so do the old ones', async () => {
    const books = await oldBooks(engine);
    addMigration(rebuilds);
    await query(books, 'update invoices set category_id = null, stage = 5 where id = 1');
    await query(books, "update payments set kind = 'claim', agreement_id = null where kind = 'supplier'");
    const refused = {
      'update invoices set stage = 6': 'invoices_stage_check',
      "update invoices set due_date = '2000-01-01'": 'invoices_due_after_issue',
      'update invoices set total_minor = -1': 'invoices_total_minor_check',
      'update invoices set customer_id = null': /not.null/i,
      "update invoices set number = 'same'": 'already has one of these values',
      "update payments set contact_id = null where kind = 'claim'": /payments_check\b/,
      'update payments set kite_id = 1': 'still refer',
      'delete from payments': 'still refer',
    };
    for (const [statement, reason] of Object.entries(refused))
      await expect(query(books, statement), statement).rejects.toThrow(reason);
    await query(books, 'delete from transactions');
    expect(await query(books, 'select id from statement_matches')).toEqual([]);
  });

  test('no id is given twice, and the process that upgraded cascades too', async () => {
    const books = await oldBooks(engine, "update sqlite_sequence set seq = 900 where name = 'invoices'");
    addMigration(rebuilds);
    const { call } = await serverOn(books);
    const { customer, agreement } = await call('invoices.get', { id: 28 });
    const services = [{ name: 'Audit', quantity: 1, price: 100 }];
    expect(await call('invoices.create', { customer, agreement, services })).toMatchObject({ id: 901 });
    const lines = () => query(books, 'select id from invoice_lines where invoice_id = 901');
    expect(await lines()).toHaveLength(1);
    await call('invoices.delete', { id: 901 });
    expect(await lines()).toEqual([]);
  });

  test('a table that was emptied keeps its counter, and a dropped column takes its rules along', async () => {
    const books = await oldBooks(
      engine,
      "update sqlite_sequence set seq = 70 where name = 'holidays'; delete from holidays",
    );
    addMigration([
      rebuildTable('holidays', ['drop constraint holidays_company_id_date_key', 'drop column date']),
      rebuildTable('holidays', ["alter column name set default 'Off'", 'drop column version', 'drop column search']),
    ]);
    const added = await query(
      books,
      'insert into holidays (company_id, created, updated) values (1, 0, 0) returning *',
    );
    expect(added).toEqual([{ id: 71, company_id: 1, created: 0, updated: 0, name: 'Off' }]);
  });

  test.each(engines)('rebuilt books are backed up, and restored on %s', async (other) => {
    const [books, elsewhere] = [await oldBooks(engine), await emptyPlace(other)];
    addMigration(rebuilds);
    const backup = join(books.folder, 'books.backup');
    await (await serverOn(books)).backUp(backup);
    await restoreBackup({ ...elsewhere, backup });
    expect(await inBooks(elsewhere, contentsOf)).toEqual(await inBooks(books, contentsOf));
    expect(await inBooks(elsewhere, columnsIn)).toEqual(await inBooks(books, columnsIn));
    expect((await (await serverOn(elsewhere)).check()).faults).toEqual([]);
  });

  test('a company’s tables are ordered by their keys, and not by their age', async () => {
    const books = await oldBooks(engine);
    addMigration(rebuilds);
    const [order, links] = [await inBooks(books, companyTablesChildrenFirst), await inBooks(books, linksIn)];
    expect(order).toEqual(expect.arrayContaining(['kites', 'payments', 'users']));
    for (const { child, parent } of links.filter(
      (link) => order.includes(link.parent) && link.parent !== link.child && !closesCycle(link),
    ))
      expect(order.indexOf(child), `${child} before ${parent}`).toBeLessThan(order.indexOf(parent));
  });
});

test('SQLite keeps a table’s triggers, and the views of it', async () => {
  const books = await oldBooks(
    'sqlite',
    `create view unpaid as select id from invoices where due_minor > 0;
     create trigger kept before delete on invoices begin select raise(abort, 'kept for ten years'); end`,
  );
  addMigration(rebuilds);
  expect(await query(books, 'select id from unpaid where id = 28')).toEqual([{ id: 28 }]);
  await expect(query(books, 'delete from invoices where id = 43')).rejects.toThrow('kept for ten years');
});
