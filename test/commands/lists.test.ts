import { join } from 'node:path';
import readXlsx from 'read-excel-file/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../support/command.ts';
import { audit, rowsOf, setUpBooks } from './books.ts';

const cli = commandHome();
const ids = async (line) => rowsOf(await cli.ok(line)).map(([id]) => id);

beforeAll(async () => {
  await setUpBooks(cli);
  await cli.ok(`invoice create ${audit} --date 2026-09-30`);
  await cli.ok("invoice create --customer lumen --line 'name=Advice;price=1 234,50;tax=' --date 15/11/2026");
  await cli.ok('invoice mark-sent 1');
});
afterAll(cli.close);

test('a pipe gets the same rows in every language', async () => {
  const rows = [
    '1\tINV-00001\tLumen SAS\tAGR-00001\t3240.00\t2026-09-30\t2026-11-14\toverdue\t3240.00\tEUR\tinvoice\t',
    '2\tINV-00002\tLumen SAS\tAGR-00001\t1234.50\t2026-11-15\t2026-12-30\tdraft\t1234.50\tEUR\tinvoice\t\n',
  ].join('\n');
  for (const language of ['en', 'fr'])
    expect(await cli.run(`invoice list --sort id --lang ${language}`)).toEqual({ code: 0, stdout: rows, stderr: '' });
});

test.each([
  ['--status overdue', ['1']],
  ["--status 'En retard'", ['1']],
  ['--from 2026-11', ['2']],
  ['--to 30/09/2026', ['1']],
  ["--min '3 000,00'", ['1']],
  ['--query 00002', ['2']],
  ['--sort due-date:desc', ['2', '1']],
  ['--sort id --size 1 --page 2', ['2']],
  ['--status paid', []],
])('%s selects %j', async (flags, expected) => {
  expect(await ids(`invoice list ${flags}`)).toEqual(expected);
});

test.each(['--status late', '--sort colour', '--page 0', '--all --page 2', '--csv --json', "--customer ''"])(
  '%s is refused',
  async (flags) => {
    expect(await cli.run(`invoice list ${flags}`)).toMatchObject({ code: 2, stdout: '' });
  },
);

test('--json is the API’s answer, and with --all an array of records', async () => {
  const page = await cli.json('invoice list');
  expect(page).toEqual(JSON.parse(await cli.ok('api GET /invoices')));
  expect(await cli.json('invoice list --all')).toEqual(page.rows);
  expect(await cli.json('invoice list --all --status paid')).toEqual([]);
});

test('--csv has a header even with no row, and --xlsx has typed cells', async () => {
  const header = 'id,number,customer,agreement,total,issuedate,duedate,status,amountDue,currency,kind,platformStatus';
  expect(await cli.ok('invoice list --csv --status paid')).toBe(header);
  expect(await cli.ok('invoice list --sort id --xlsx out/invoices.xlsx')).toBe('out/invoices.xlsx');
  const [{ data }] = await readXlsx(join(cli.home, 'out/invoices.xlsx'));
  expect(data[1].slice(4, 6)).toEqual([3240, new Date('2026-09-30')]);
});

test('stored text stays text', async () => {
  await cli.ok(['supplier', 'update', 'okapi', '--notes', '=1+1\tb\n\u001b[2Jc']);
  expect(rowsOf(await cli.ok('supplier list')).map((row) => row.at(-5))).toEqual(['=1+1 b \ufffd[2Jc']);
  expect(await cli.ok('supplier list --csv')).toContain(`"'=1+1\tb\n\ufffd[2Jc"`);
});

test('a closed pipe exits 0, and says nothing', async () => {
  const { child, finished } = cli.start('invoice list --all');
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
});

test('a range takes months on any list, and does not run backwards', async () => {
  expect(rowsOf(await cli.ok('holiday list --from 2026-11 --to 2026-11'))).toHaveLength(2);
  expect(await cli.run('invoice list --from 2026-12 --to 2026-10')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--to: '),
  });
});
