import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrations } from '../../../src/server/db/migrations/index.ts';
import { contentsOf, engines, inBooks, inFormat, oldBooks, serverOn } from './upgrade/old-books.ts';

/**
 * Each is the sample company as a release stored it: made on 1 December 2026, with September locked, invoice 42 mailed
 * and 100 of invoice 28 written off. They are never regenerated; a new format adds one.
 */
const kept = new URL('../../fixtures/formats/', import.meta.url);

const cases = engines.flatMap((engine) => readdirSync(kept).map((name) => [Number(name.match(/\d+/)), engine]));

test('today’s format has its database', () => {
  expect(readdirSync(kept), 'run: node scripts/keep-format.js').toContain(`format-${migrations.length}.db.gz`);
});

test.each(cases)('format %i opens whole on %s, and takes new work', async (format, engine) => {
  const file = await oldBooks('sqlite', '', format);
  const before = await inFormat(format, () => inBooks(file, contentsOf));
  const books = engine === 'sqlite' ? file : await oldBooks(engine, '', format);

  const after = await inBooks(books, contentsOf);
  for (const [table, rows] of Object.entries(before))
    expect(after[table].length, table).toBeGreaterThanOrEqual(rows.length);
  const { call, check } = await serverOn(books);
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
  expect(await check()).toMatchObject({ faults: [], gaps: [] });
});
