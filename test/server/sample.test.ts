import { expect, test } from 'vitest';
import { openEmptyServer } from '../support/firm.ts';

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
