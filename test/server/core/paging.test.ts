import { expect, test } from 'vitest';
import { fold } from '../../../src/domain/plain-text.ts';
import { english } from '../../../src/i18n/text.ts';
import { openEmptyServer, openFirmWithAgreement } from '../../support/firm.ts';

const sorts = [
  ['invoices.list', 'customer', (row) => fold(row.customer.label)],
  ['invoices.list', 'agreement', (row) => row.agreement.label],
  ['invoices.list', 'status', (row) => String(row.status)],
  ['invoices.list', 'duedate', (row) => row.duedate],
  ['agreements.list', 'supplier', (row) => fold(row.supplier?.label ?? '')],
];

test('the pages of any sort, either way and with a search, make up the whole list in order', async () => {
  const { server, clientFor, folder } = await openEmptyServer();
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder }, 'en'));
  for (const [list, sort_by, keyOf] of sorts) {
    for (const query of ['', 'n']) {
      const { rows, total } = await call(list, { sort_by, query, size: 1000 });
      expect(total).toBeGreaterThan(3);
      expect(rows.map(keyOf)).toEqual(rows.map(keyOf).sort());
      for (const [sort_dir, expected] of [
        ['ASC', rows],
        ['DESC', rows.toReversed()],
      ]) {
        const paged = [];
        for (let page = 0; page <= total / 3 + 1; page += 1)
          paged.push(...(await call(list, { sort_by, sort_dir, query, size: 3, page })).rows);
        expect(paged.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
      }
    }
  }
});

test('a sort by customer is in order where the first customers have none of the rows, or all', async () => {
  const { server, clientFor, folder } = await openEmptyServer();
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder, invoices: 350 }, 'en'));
  for (const filter of [{}, { status: 0 }, { query: 'zephyr' }])
    for (const sort_dir of ['ASC', 'DESC']) {
      const asked = { ...filter, sort_by: 'customer', sort_dir };
      const { rows } = await call('invoices.list', { ...asked, size: 1000 });
      expect(rows.length).toBeGreaterThan(2);
      expect((await call('invoices.list', { ...asked, size: 2, page: 1 })).rows).toEqual(rows.slice(2, 4));
    }
});

test('the total of a whole list follows what is created, deleted and refused, and a wrong one is found', async () => {
  const firm = await openFirmWithAgreement();
  const total = async () => (await firm.call('invoices.list')).total;
  expect(await total()).toBe(0);
  const [{ id }] = [await firm.draft(), await firm.draft(), await firm.issued()];
  await firm.call('invoices.delete', { id });
  await expect(firm.draft({ attachments: ['missing.pdf'] })).rejects.toMatchObject({ status: 404 });
  expect([await total(), (await firm.server.check()).faults]).toEqual([2, []]);
  await firm.inDatabase((db) => db.updateTable('tallies').set({ total: 3 }).execute());
  expect((await firm.server.check()).faults.map(english)).toEqual([expect.stringContaining('count(invoices)')]);
});
