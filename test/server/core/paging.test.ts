import { expect, test } from 'vitest';
import { fold } from '../../../src/domain/plain-text.ts';
import { openEmptyServer } from '../../support/firm.ts';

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
