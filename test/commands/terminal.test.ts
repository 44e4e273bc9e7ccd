import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../support/command.ts';
import { audit, setUpBooks } from './books.ts';

const cli = commandHome();
const preload = join(cli.home, 'terminal.cjs');

/** Node cannot open a pseudo-terminal, so the command's pipes are made to say that they are one. */
const atTerminal = (line, { input = '', ...env } = {}) =>
  cli.run(line, { input, env: { NODE_OPTIONS: `--require "${preload}"`, NO_COLOR: '1', ...env } });

beforeAll(async () => {
  writeFileSync(
    preload,
    "for (const name of ['stdin', 'stdout', 'stderr']) Object.assign(process[name], { isTTY: true, columns: 80 });",
  );
  await setUpBooks(cli);
  await cli.ok(`invoice mark-sent ${await cli.ok(`invoice create ${audit}`)}`);
});
afterAll(cli.close);

test('a list is a table in the reader’s language, with its total on stderr', async () => {
  const { stdout, stderr } = await atTerminal('invoice list --lang fr');
  expect(stdout).toMatch(/^Id +Numéro +Client .*\n 1 +INV-00001 +Lumen SAS .*Envoyée +€3,240.00\n$/);
  expect(stderr).toMatch(/^1 élément · Total .*3.240[.,]00/);
});

test('statuses have colours unless NO_COLOR is set', async () => {
  expect((await atTerminal('invoice list', { NO_COLOR: '' })).stdout).toContain('\u001b[36mSent');
  expect((await atTerminal('invoice list')).stdout).not.toContain('\u001b');
});

test('a payment says what is left, and the view shows lines and payments', async () => {
  expect(await atTerminal('invoice pay 1 --amount 240')).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/Partial Paid · Amount due .*3.000[.,]00/),
  });
  const { stdout: page } = await atTerminal('invoice view 1');
  expect(page).toMatch(/^Invoice INV-00001\n.*\nAudit +3 +€900\.00 .*\nPayments\n/s);
  expect(page).not.toMatch(/^Type/m);
});

test('delete names the record and asks, and only a yes deletes it', async () => {
  const id = await cli.ok(`invoice create ${audit}`);
  const declined = await atTerminal(`invoice delete ${id}`, { input: '\r' });
  expect(declined).toMatchObject({ code: 1, stderr: expect.stringContaining('Delete INV-00002 · Lumen SAS') });
  expect((await atTerminal(`invoice delete ${id}`, { input: '\u0003' })).code).toBe(130);
  expect((await atTerminal(`invoice delete ${id}`, { input: 'y\r' })).code).toBe(0);
  expect((await cli.run(`invoice view ${id}`)).code).toBe(3);
});

test('a password is asked for, and never shown', async () => {
  const { code, stdout, stderr } = await atTerminal('login claire', { input: 'a long passphrase\r' });
  expect([code, stdout, stderr]).toEqual([0, '', 'Password: \nSigned in to Atelier Nord as claire.\n']);
});

test('a proposal is shown whole, with its reason', async () => {
  writeFileSync(join(cli.home, 'bank.csv'), 'Date,Label,Amount\n2026-12-01,VIR SEPA LUMEN SAS INV-00001,100.00\n');
  await cli.ok('bank import bank.csv');
  const { stdout } = await atTerminal('bank match');
  expect(stdout).toMatch(/^1 .*VIR SEPA LUMEN SAS INV-00001\n {2}1 {2}.*INV-00001 \(Lumen SAS\)\n {5}\w[^…]*$/);
});

test('a long name in the audit log is cut to fit, and the time is not', async () => {
  await cli.ok(`tax create --name '${'Long '.repeat(12)}levy' --rate 3`);
  const lines = (await atTerminal('audit list --lang fr')).stdout.split('\n');
  expect(lines[1]).toMatch(/\d\d:\d\d:\d\d .*Long.*…$/);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});
