import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../src/client/workspace.ts';
import { rowsOf, setUpBooks } from '../commands/books.ts';
import { commandHome } from '../support/command.ts';

const TIMESHEETS = 20;

/** Approved timesheets that each hold a day on two agreements. */
async function busyMonth() {
  const cli = commandHome();
  onTestFinished(cli.close);
  await setUpBooks(cli, '--siren 123456782 --numbering issue');
  const workspace = new Workspace({ env: cli.env });
  const { call } = workspace.client;
  await call('agreements.create', { customer: 'lumen', inHouse: true, services: [{ name: 'Coach', salePrice: 900 }] });
  for (let dayOfMonth = 1; dayOfMonth <= TIMESHEETS; dayOfMonth += 1) {
    const entries = [1, 2].map((service) => ({ service, dayOfMonth, day: 0.5 }));
    await call('timesheets.create', { customer: 'lumen', month: '2026-11', status: 2, entries });
  }
  await workspace.close();
  return cli;
}

test('month bill, killed halfway and run again, gives one invoice per timesheet and agreement', async () => {
  const cli = await busyMonth();
  const env = { COMPTOIR_MAIL_URL: pathToFileURL(join(cli.home, 'outbox')).href };
  const books = new Sqlite(join(cli.home, 'default', 'comptoir.db'));
  onTestFinished(() => void books.close());
  const invoices = books.prepare('select count(*) from invoices').pluck();

  const run = cli.start('month bill 2026-11 --send', { env });
  while (invoices.get() < TIMESHEETS && run.child.exitCode === null) await nextTurn();
  run.child.kill('SIGKILL');
  expect((await run.finished).code).toBeNull();

  await cli.ok('month bill 2026-11 --send --out pdf', { env });
  const numbers = Array.from({ length: TIMESHEETS * 2 }, (_, index) => `INV-${String(index + 1).padStart(5, '0')}`);
  expect(rowsOf(await cli.ok('invoice list --all --sort number')).map(([, number]) => number)).toEqual(numbers);
  expect(readdirSync(join(cli.home, 'pdf'))).toEqual(numbers.map((number) => `${number}.pdf`));
  expect(readdirSync(join(cli.home, 'outbox')).filter((name) => name.endsWith('.eml'))).toHaveLength(TIMESHEETS * 2);
  expect(new Set(rowsOf(await cli.ok('month status 2026-11')).map((row) => row[3]))).toEqual(new Set(['billed']));
  expect(await cli.run('month bill 2026-11 --send', { env })).toMatchObject({ code: 0, stdout: '' });
  await cli.ok('db check');
});

test('each refusal has its exit code, and the journals are written once the month is locked', async () => {
  const cli = await busyMonth();
  expect(await cli.run('month bill 2026-13')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is not a month'),
  });
  expect((await cli.run('month bill last --send')).code).toBe(5);
  await cli.ok('month lock 2026-11');
  expect(await cli.run('month bill last --date 2026-11-30')).toMatchObject({
    code: 5,
    stdout: '',
    stderr: expect.stringContaining('locked'),
  });
  expect(rowsOf(await cli.ok('month bill last --issue'))[0]).toEqual([
    '1',
    'INV-00001',
    'TS-00001',
    'AGR-00001',
    'Lumen SAS',
    '390.00',
    'EUR',
    'created,issued',
    'TS-00001',
    'seller-incomplete',
  ]);
  expect(await cli.ok('journal export --year 2026 --out fec')).toMatch(/fec.123456782FEC20261231\.txt$/);
});
