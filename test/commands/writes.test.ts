import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../support/command.ts';
import { agreement, audit, setUpBooks } from './books.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const cli = commandHome();
const draft = () => cli.ok(`invoice create ${audit} --agreement 1`);
const fileNames = ({ attachments }) => attachments.map(({ originalFilename }) => originalFilename);

beforeAll(async () => {
  await setUpBooks(cli);
  for (const name of ['a.txt', 'b.txt']) writeFileSync(join(cli.home, name), name);
  writeFileSync(join(cli.home, 'logo.png'), Buffer.from(PIXEL, 'base64'));
});
afterAll(cli.close);

test('flags override --data, and a line takes an escaped semicolon', async () => {
  const input = JSON.stringify({ customer: 'lumen', agreement: 1, notes: 'data', orderNumber: 'PO-1' });
  const invoice = await cli.json("invoice create --data - --notes flag --line 'name=A\\; B=C;price=1,5'", { input });
  expect(invoice).toMatchObject({ notes: 'flag', orderNumber: 'PO-1', services: [{ name: 'A; B=C', price: 1.5 }] });
  expect(await cli.json(`invoice update ${invoice.id} --notes ''`)).toMatchObject({ notes: '', orderNumber: 'PO-1' });
  expect((await cli.run(`invoice update ${invoice.id}`)).code).toBe(2);
});

test('a duplicate keeps the lines, and takes a number and a date of its own', async () => {
  const original = await cli.json(
    `invoice create ${audit} --agreement 1 --date 2026-10-01 --discount 10 --discount-type percent`,
  );
  const copy = await cli.json(`invoice duplicate ${original.invoiceNumber}`);
  expect(copy.total).toBe(2916);
  expect(copy.invoiceNumber).not.toBe(original.invoiceNumber);
  expect(copy.issuedate).toBeGreaterThan(original.issuedate);
});

test('a batch goes on past a failure, reports it, and exits with its code', async () => {
  const [first, second] = await Promise.all([draft(), draft()]);
  const { code, stdout, stderr } = await cli.run(`invoice mark-sent ${first} 999 ${second}`);
  expect({ code, stdout }).toEqual({ code: 3, stdout: `${first}\n${second}\n` });
  expect(stderr).toMatch(/^999: .*\n[\s\S]*2 of 3 done; 1 failed\.\n$/m);
});

test('- takes a list as it is piped, and --json then gives an array', async () => {
  const id = await draft();
  const input = await cli.ok(`invoice view ${id}`);
  expect(await cli.json('invoice mark-sent -', { input })).toMatchObject([{ id: Number(id), status: 1 }]);
  expect(await cli.json('invoice mark-sent -', { input: '' })).toEqual([]);
  const again = await cli.run(`invoice mark-sent ${id}`);
  expect(again).toMatchObject({ code: 0, stderr: expect.stringMatching(/^[^\n]*nothing changed\.\n$/) });
});

test('a batch of writes finishes when its reader has gone', async () => {
  const ids = await Promise.all([draft(), draft(), draft()]);
  const { child, finished } = cli.start(`invoice mark-sent ${ids.join(' ')}`);
  child.stdout.destroy();
  expect((await finished).code).toBe(0);
  expect((await cli.json(`invoice view ${ids.join(' ')}`)).map(({ status }) => status)).toEqual([1, 1, 1]);
});

test('a repeat with the same idempotency key writes nothing more, files included', async () => {
  const line = `invoice create ${audit} --agreement 1 --attach a.txt --idempotency-key once`;
  expect(await cli.ok(line)).toBe(await cli.ok(line));
});

test('an agreement’s services are changed by id, added and removed', async () => {
  const { id, services } = await cli.json(`agreement create ${agreement} --attach a.txt`);
  await cli.ok(
    `agreement update ${id} --service 'id=${services[0].id};quantity=100' --service 'name=Audit;sale-price=900'`,
  );
  expect((await cli.json(`agreement view ${id}`)).services).toMatchObject([
    { quantity: 100, salePrice: 650 },
    { name: 'Audit' },
  ]);
  const changed = await cli.json(`agreement update ${id} --remove-service Audit --detach a.txt --attach b.txt`);
  expect([changed.services.length, fileNames(changed)]).toEqual([1, ['b.txt']]);
  expect(await cli.run(`agreement update ${id} --remove-service Nope`)).toMatchObject({ code: 3 });
});

test('attaching to an invoice keeps its other files', async () => {
  const id = await cli.ok(`invoice create ${audit} --agreement 1 --attach a.txt`);
  expect(fileNames(await cli.json(`invoice update ${id} --attach b.txt`))).toEqual(['a.txt', 'b.txt']);
  expect(fileNames(await cli.json(`invoice update ${id} --detach a.txt`))).toEqual(['b.txt']);
  expect(await cli.run(`invoice update ${id} --attach c.txt`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('c.txt does not exist'),
  });
});

test('export needs a selection, and a folder that can be made', async () => {
  expect((await cli.run('invoice export')).code).toBe(2);
  expect((await cli.run('invoice export 1 --status draft')).code).toBe(2);
  expect(await cli.run(`invoice export ${await draft()} --out a.txt`)).toMatchObject({ code: 2, stdout: '' });
});

test('settings take keys in any case, and a logo by its path', async () => {
  await cli.ok('settings set contacts/customer number-prefix=CLI- numberDigit=3 next_number=7');
  expect(await cli.ok('settings get contacts/customer next')).toBe('CLI-007');
  expect(await cli.ok('settings get contacts/supplier')).toContain('number_prefix\tSUP-');
  const { logo } = await cli.json('settings set company-info logo=logo.png');
  expect(await cli.ok(`api GET /files/${logo} --out saved`)).toMatch(/^saved\/.*\.png$/);
  for (const line of ['settings get nope', 'settings set invoice nope=1', 'settings set invoice due-days=x'])
    expect((await cli.run(line)).code, line).toBe(2);
});

test('api prints a refusal as JSON, and exits with its code', async () => {
  for (const path of ['/invoices/999', '/nowhere']) {
    const { code, stdout } = await cli.run(`api GET ${path}`);
    expect([code, JSON.parse(stdout).status]).toEqual([3, 404]);
  }
});

test('a token works until it is revoked', async () => {
  const asScript = { env: { COMPTOIR_TOKEN: await cli.ok('token create nightly') } };
  expect(await cli.ok('whoami', asScript)).toContain('\tclaire\t');
  expect(await cli.ok('token list')).toContain('\tnightly\t');
  await cli.ok('token revoke nightly');
  expect((await cli.run('whoami', asScript)).code).toBe(4);
});

test('a duplicate names its flag once', async () => {
  const { code, stderr } = await cli.run('tax duplicate 1');
  expect(code).toBe(5);
  expect(stderr).toMatch(/^--name: “[^”]+” is already taken/m);
});

test('a new currency is written as the default one is, unless its flags say otherwise', async () => {
  const { symbolPosition, decimalMark, thousandSeparator } = await cli.json('currency view EUR');
  const pound = await cli.json('currency create --name Pound --code GBP --rate 0.9 --precision 2 --symbol £');
  expect(pound).toMatchObject({ symbolPosition, decimalMark, thousandSeparator });
  const flags = '--name Franc --code CHF --rate 1 --precision 2 --symbol F --thousand-separator apostrophe';
  expect(await cli.json(`currency create ${flags}`)).toMatchObject({ decimalMark, thousandSeparator: "'" });
});

test('a logo that cannot be printed is said when it is set', async () => {
  writeFileSync(join(cli.home, 'broken.png'), 'no picture');
  expect((await cli.run('settings set invoice logo=broken.png')).stderr).toContain('The logo is damaged');
  expect((await cli.run('settings set invoice logo=logo.png')).stderr).not.toContain('The logo is damaged');
});
