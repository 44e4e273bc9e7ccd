import { expect, test } from 'vitest';
import { openEmptyServer } from '../../support/firm.ts';

test.each([
  ['2026-12-01', 'en'],
  ['2027-03-31', 'fr'],
  ['2028-09-15', 'en'],
])('the sample company made on %s has every stage, and 42 is a draft', async (today, language) => {
  const { server, clientFor, folder } = await openEmptyServer({ today });
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder }, language));
  const { rows } = await call('invoices.list', { size: 100 });
  expect(rows.map(({ status }) => status)).toEqual(expect.arrayContaining([0, 1, 3, 4, 5]));
  expect(rows.every(({ issuedate }) => issuedate <= today)).toBe(true);
  expect((await call('revenues.list')).rows[0].date <= today).toBe(true);
  expect((await call('invoices.markSent', { id: 42 })).notices).toBeUndefined();
});

test('a large sample has exactly the invoices asked for, and books that check out', async () => {
  const { server, clientFor, folder } = await openEmptyServer();
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder, invoices: 120 }, 'en'));
  expect((await call('invoices.list')).total).toBe(120);
  expect((await call('invoices.get', { id: 42 })).status).toBe(0);
  expect((await call('settings.invoice')).next).toBe('INV-00121');
  expect(await server.check()).toMatchObject({ faults: [], gaps: [] });
});
