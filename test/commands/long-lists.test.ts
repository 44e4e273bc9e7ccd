import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { limits } from '../../src/domain/limits.ts';
import { commandHome } from '../support/command.ts';
import { audit, rowsOf, setUpBooks } from './books.ts';

const COUNT = limits.pageSize + 1;
const cli = commandHome();

beforeAll(async () => {
  await setUpBooks(cli);
  await cli.ok(`invoice create ${audit}`);
  // Copied in the file, since a thousand commands would take minutes.
  const database = new Database(join(cli.home, 'default', 'comptoir.db'));
  const { id, ...row } = database.prepare('select * from invoices').get();
  const columns = Object.keys(row);
  const insert = database.prepare(`insert into invoices (${columns}) values (${columns.map((name) => `@${name}`)})`);
  database.transaction(() => {
    for (let copy = id + 1; copy <= COUNT; copy += 1) insert.run({ ...row, number: `COPY-${copy}` });
  })();
  database.prepare('update tallies set total = ?').run(COUNT);
  database.close();
});
afterAll(cli.close);

test('--all gives each row once across pages, under one header or in one array', async () => {
  const ids = Array.from({ length: COUNT }, (_, index) => index + 1);
  const csv = await cli.ok('invoice list --all --sort total --csv');
  expect(csv.match(/^\w+/gm)).toEqual(['id', ...ids.map(String)]);
  expect((await cli.json('invoice list --all --sort id')).map(({ id }) => id)).toEqual(ids);
});

test('a script that names no page is told on stderr that there are more', async () => {
  const { stdout, stderr } = await cli.run('invoice list');
  expect([rowsOf(stdout).length, stderr]).toEqual([20, expect.stringContaining(`1 to 20 of ${COUNT}`)]);
  expect((await cli.run('invoice list --page 1')).stderr).toBe('');
});
