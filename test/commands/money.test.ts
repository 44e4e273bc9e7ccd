import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadResource } from '../../src/resources/index.ts';
import { commandHome } from '../support/command.ts';
import { okapi, rowsOf, setUpBooks } from './books.ts';

const cli = commandHome();

beforeAll(() =>
  setUpBooks(cli, "--siren 000111112 --tax FR56000111112 --address '1 rue' --postal-code 59000 --city Lille"),
);
afterAll(cli.close);

test('the example of each help page runs', async () => {
  const receipt = join(cli.home, 'receipt.txt');
  writeFileSync(receipt, 'Printer ink');
  await cli.ok(`vendor create ${okapi.replaceAll('okapi', 'nimbus')}`);
  const nouns = ['expense', 'supplier-payment', 'vendor-payment', 'account', 'transfer'];
  for (const noun of [...nouns, 'item', 'category', 'currency', 'tax', 'payment-method']) {
    const { example } = await loadResource(noun);
    expect(await cli.ok(`${noun} create ${example.replace('receipt.pdf', receipt)}`)).toMatch(/^\d+$/);
  }
  expect(rowsOf(await cli.ok('transaction list --account Savings'))).toMatchObject([
    expect.arrayContaining(['5000.00', 'transfer']),
  ]);
  const { attachment } = await cli.json('expense view 1');
  expect(await cli.ok(`api GET /files/${attachment}`)).toBe('Printer ink');
});

test('an invoice is credited, refunded and cancelled', async () => {
  await cli.ok('item create --sku DAY --name Day --sale-price 650 --tax 20%');
  await cli.ok("invoice create --customer lumen --line 'item=DAY;quantity=19.5'");
  await cli.ok('invoice mark-sent 1');
  await cli.ok('invoice pay 1 --amount 5000');

  const credited = await cli.run("invoice credit 1 --line 'name=Day;quantity=15'");
  expect(credited).toMatchObject({ stdout: '1\n', stderr: expect.stringContaining('overpaid by €1,490.00') });
  expect((await cli.json('invoice refund 1')).amount).toBe(-1490);
  expect((await cli.run('invoice cancel 1')).code).toBe(2);
  expect((await cli.json('invoice cancel 1 --yes')).total).toBe(3510);
  expect((await cli.run('invoice write-off 1 --reason Lost')).code).toBe(5);

  await cli.ok('customer update lumen --postal-code 59000 --city Lille --country FR');
  const path = await cli.ok(`credit-note export CN-00001 --format ubl --out ${cli.home}`);
  expect(readFileSync(path, 'utf8')).toMatch(/<CreditNote .*INV-00001.*>11700.00</s);
});

test('a percent sign makes a discount a percentage, and is refused in an amount', async () => {
  const create = "invoice create --customer lumen --service 'name=Audit;price=500' --discount 10%";
  expect(await cli.json(create)).toMatchObject({ discount: 50, total: 450 });
  expect(await cli.run(`${create} --discount-type fixed`)).toMatchObject({ code: 2 });
  expect((await cli.run('expense create --amount 50%')).stderr).toContain('is a percentage');
});

test.each([
  ['expense create --amount 12€50', 'is not a number'],
  ["expense create --amount '¥100'", 'none of the company’s currencies'],
  ['invoice list --min 50%', 'is a percentage'],
  ['bank match 1 --invoice INV-00001=50%', 'is a percentage'],
  ['bank match 1 --invoice INV-00001 --fee 2%', 'is a percentage'],
])('“%s” is refused, as its sign would be lost', async (line, reason) => {
  expect(await cli.run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
});

test('a space is a thousand separator', async () => {
  expect(await cli.json("currency update EUR --thousand-separator ' '")).toMatchObject({ thousandSeparator: ' ' });
});

test('a list sorts by a column as it is headed', async () => {
  expect(await cli.ok('invoice list --sort amount:desc')).toBe(await cli.ok('invoice list --sort total:desc'));
});

test('exported bank lines import again as the same lines', async () => {
  const line = '2026-11-12,-4.20,CB CAFE';
  writeFileSync(join(cli.home, 'bank.csv'), ['date,amount,label', line, line].join('\n'));
  await cli.ok('bank import bank.csv');
  writeFileSync(join(cli.home, 'lines.csv'), await cli.ok('bank list --all --csv'));
  await cli.ok('bank list --all --xlsx lines.xlsx --lang fr');
  for (const name of ['lines.csv', 'lines.xlsx'])
    expect(await cli.json(`bank import ${name}`)).toMatchObject({ added: 0, known: 2 });
});
