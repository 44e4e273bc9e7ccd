import { afterAll, expect, test } from 'vitest';
import { writes } from '../../../src/api/core/endpoint.ts';
import { inputsFor } from './inputs.ts';
import { endpoints, openWorld } from './world.ts';

const month = '2026-10';
const MAX_RECORDS = 12;
const LETTERING = [13, 14];

const world = await openWorld();
afterAll(world.close);
const { superadmin } = world;

async function ask(name, input) {
  const { status, body } = await world.send(superadmin, { name }, input);
  expect(status, body.detail).toBeLessThan(400);
  return body;
}

async function books() {
  const lines = `${(await ask('journal.export', { month })).bytes}`.split('\r\n');
  return {
    lines: lines.map((line) =>
      line
        .split('\t')
        .filter((_, index) => !LETTERING.includes(index))
        .join('\t'),
    ),
    vat: await ask('reports.vatReturn', { month, line: '08' }),
  };
}

await ask('month.lock', { month });
const locked = await books();

/** What an entry is made of, which the generated inputs leave as it is. */
const changes = {
  'accounts.create': { balance: 999 },
  'accounts.update': { name: 'Renamed', accountCode: '512900' },
  'categories.update': { name: 'Renamed', accountCode: '628000' },
  'contacts.update': { company: 'Renamed', terms: undefined },
  'currencies.update': { rate: 7 },
  'settings.updateAccounts': { customers: '411900', vatCollected: '445719' },
  'settings.updateInvoice': { vat_basis: 'invoices' },
  'taxes.update': { rate: 19, accountCode: '445718' },
  'users.update': { lastname: 'Renamed' },
};

test('the month has entries and VAT', () => {
  expect(locked.lines.length).toBeGreaterThan(30);
  expect(locked.vat.documents).not.toEqual([]);
});

test.for(endpoints.filter((one) => writes(one) && one.access !== 'public' && one.name !== 'month.unlock'))(
  '$name changes neither the export nor the return of a locked month',
  async (endpoint) => {
    const all = await inputsFor(world, superadmin, endpoint);
    const inputs = all.filter((_, index) => index % Math.ceil(all.length / MAX_RECORDS) === 0);
    const change = changes[endpoint.name];
    for (const input of [...inputs, ...(change ? inputs.map((one) => ({ ...one, ...change })) : [])])
      await world.undoing(async () => {
        const { status } = await world.send(superadmin, endpoint, input);
        expect(status).toBeLessThan(500);
        if (status < 400) expect(await books(), JSON.stringify(input)).toEqual(locked);
      });
  },
);
