import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit, rowsOf, setUpBooks } from '../commands/books.ts';
import { commandHome } from '../support/command.ts';

const cli = commandHome();
beforeAll(() => setUpBooks(cli, '--numbering issue'));
afterAll(cli.close);

const atOnce = (count, run) => Promise.all(Array.from({ length: count }, run));
const codesOf = (results) => results.map(({ code }) => code).sort();

test('twenty processes that create and issue get twenty consecutive numbers', async () => {
  const numbers = await atOnce(20, async () => {
    const id = await cli.ok(`invoice create ${audit}`);
    return (await cli.json(`invoice mark-sent ${id}`)).invoiceNumber;
  });
  expect(numbers.sort()).toEqual(Array.from({ length: 20 }, (_, index) => `INV-${String(index + 1).padStart(5, '0')}`));
});

test('two that generate from one timesheet make one invoice', async () => {
  const id = await cli.ok("timesheet create --customer lumen --month 2026-11 --fill 'Data engineer'");
  expect(codesOf(await atOnce(2, () => cli.run(`timesheet generate-invoices ${id}`)))).toEqual([0, 5]);
  expect(rowsOf(await cli.ok('invoice list --status draft'))).toHaveLength(1);
});

test('ten that each pay an invoice in full make one payment', async () => {
  const id = await cli.ok(`invoice create ${audit}`);
  await cli.ok(`invoice mark-sent ${id}`);
  const results = await atOnce(10, () => cli.run(`invoice pay ${id} --amount 3240`));
  expect(codesOf(results)).toEqual([0, ...Array(9).fill(5)]);
  expect(await cli.json(`invoice view ${id}`)).toMatchObject({
    amountDue: 0,
    overpaid: 0,
    payments: [{ amount: 3240 }],
  });
});
