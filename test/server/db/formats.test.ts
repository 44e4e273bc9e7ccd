import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../../src/server/db/migrations/index.ts';
import { openServer } from '../../../src/server/index.ts';

/**
 * Each is the sample company as a release stored it: made on 1 December 2026, with September locked, invoice 42 mailed
 * and 100 of invoice 28 written off. They are never regenerated; a new format adds one.
 */
const kept = new URL('../../fixtures/formats/', import.meta.url);

function rowCounts(file) {
  const handle = new Sqlite(file);
  const tables = handle
    .prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite%'")
    .pluck()
    .all();
  const counts = tables.map((table) => [table, handle.prepare(`select count(*) from ${table}`).pluck().get()]);
  handle.close();
  return Object.fromEntries(counts);
}

test('today’s format has its database', () => {
  expect(readdirSync(kept), 'run: node scripts/keep-format.js').toContain(`format-${migrations.length}.db.gz`);
});

test.each(readdirSync(kept))('%s opens whole, and takes new work', async (name) => {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-format-'));
  const file = join(folder, 'comptoir.db');
  writeFileSync(file, gunzipSync(readFileSync(new URL(name, kept))));
  const before = rowCounts(file);
  const server = await openServer({ database: { file }, today: '2026-12-01' });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));

  const after = rowCounts(file);
  for (const [table, count] of Object.entries(before)) expect(after[table], table).toBeGreaterThanOrEqual(count);
  const token = await server.setUpSample({ mailFolder: folder }, 'en');
  const call = async (endpoint, input = {}) =>
    (await server.dispatch({ endpoint, input, token, language: 'en', dates: 'iso' })).body;
  expect(await call('invoices.get', { id: 28 })).toMatchObject({
    total: 9384,
    credited: 1104,
    writeOff: 100,
    amountDue: 8180,
    status: 5,
    buyer: { name: 'Éole Énergies' },
  });
  expect((await call('invoices.get', { id: 42 })).history.at(-1).event).toBe('mailed');
  expect((await call('month.status', { month: '2026-09' })).lockedThrough).toBe('2026-09');
  expect((await call('messages.latest')).newMessages).toBe(3);
  expect((await call('reports.profit', { year: 2026 })).total).toBeGreaterThan(0);
  expect((await call('invoices.markSent', { id: 43 })).status).toBe(1);
  expect(await server.check()).toMatchObject({ faults: [], gaps: [] });
});
