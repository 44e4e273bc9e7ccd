import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit, rowsOf, setUpBooks } from '../commands/books.ts';
import { commandHome } from '../support/command.ts';

const cli = commandHome();
beforeAll(() => setUpBooks(cli, '--timezone Europe/Paris'));
afterAll(cli.close);

test.each(['America/Los_Angeles', 'Europe/Paris', 'Pacific/Auckland'])(
  'in %s a date saved and saved again never moves',
  async (TZ) => {
    const here = { env: { TZ } };
    const created = await cli.json(`invoice create ${audit} --date 2026-09-30`, here);
    const again = await cli.json(`invoice update ${created.id} --data -`, { ...here, input: JSON.stringify(created) });
    expect(again).toMatchObject({ issuedate: Date.parse('2026-09-30T00:00+02:00') / 1000, duedate: created.duedate });
    expect(rowsOf(await cli.ok(`invoice view ${created.id}`, here))[0].slice(5, 7)).toEqual([
      '2026-09-30',
      '2026-11-14',
    ]);
  },
);

test('deleting a payment restores the amount due, the status and the balance', async () => {
  const id = await cli.ok(`invoice create ${audit}`);
  await cli.ok(`invoice mark-sent ${id}`);
  async function state() {
    const [invoice, accounts] = await Promise.all([cli.ok(`invoice view ${id}`), cli.ok('api GET /accounts')]);
    return [...rowsOf(invoice)[0].slice(7, 9), JSON.parse(accounts).rows[0].balance];
  }
  const payment = await cli.ok(`invoice pay ${id}`);
  expect(await state()).toEqual(['paid', '0.00', 3240]);
  await cli.ok(`revenue delete ${payment} --yes`);
  expect(await state()).toEqual(['sent', '3240.00', 0]);
});
