import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { agreement, lumen, okapi, rowsOf } from '../commands/books.ts';
import { commandHome, PASSWORD } from '../support/command.ts';
import { textOf } from '../templates/pdf/read-pdf.ts';

const homes = [];

function newHome(env = {}) {
  homes.push(commandHome(env));
  return homes.at(-1);
}

afterAll(() => Promise.all(homes.map((cli) => cli.close())));

async function runMainJob(cli) {
  await cli.ok(`customer create ${lumen}`);
  await cli.ok(`supplier create ${okapi}`);
  await cli.ok(`agreement create ${agreement}`);

  expect(await cli.ok("timesheet create --customer lumen --month 2026-11 --fill 'Data engineer' --day 27=0.5")).toBe(
    '1',
  );
  expect(await cli.json('timesheet view 1')).toMatchObject({ number: 'TS-00001', days: 19.5 });
  expect(await cli.ok('timesheet generate-invoices 1')).toBe('1');
  await cli.ok('invoice mark-sent 1');

  expect(await cli.ok('invoice export 1 --out pdf/')).toBe('pdf/INV-00001.pdf');
  expect(await cli.ok('timesheet export --month 2026-11 --out pdf/')).toBe('pdf/TS-00001.pdf');
  expect(readdirSync(join(cli.home, 'pdf'))).toEqual(['INV-00001.pdf', 'TS-00001.pdf']);
  const printed = await textOf({ bytes: new Uint8Array(readFileSync(join(cli.home, 'pdf/INV-00001.pdf'))) });
  expect(printed).toMatch(/15.210[.,]00/);

  await cli.ok('invoice pay 1 --amount 5000');
  expect(await cli.json('invoice view 1')).toMatchObject({
    subtotal: 12675,
    tax: 2535,
    total: 15210,
    amountDue: 10210,
  });
  expect(rowsOf(await cli.ok('invoice list'))).toEqual([
    [
      '1',
      'INV-00001',
      'Lumen SAS',
      'AGR-00001',
      '15210.00',
      '2026-12-01',
      '2027-01-15',
      'partial-paid',
      '10210.00',
      'EUR',
      'invoice',
      '',
    ],
  ]);
}

/** No terminal, no language, no saved sign-in: only a token in the environment. */
async function exportAsCron(cli, env) {
  const token = await cli.ok('token create cron');
  await cli.ok('logout');
  const cron = { env: { ...env, COMPTOIR_LANG: undefined, COMPTOIR_TOKEN: token } };
  expect(await cli.run('timesheet export --month last --out cron/', cron)).toEqual({
    code: 0,
    stdout: 'cron/TS-00001.pdf\n',
    stderr: '',
  });
  expect(await cli.run('timesheet export --month 2026-10 --out cron/', cron)).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
  expect((await cli.run('timesheet export --month last --out cron/')).code).toBe(4);
}

test('the main job runs on the local file, and its export under cron', async () => {
  const cli = newHome();
  await cli.init();
  await runMainJob(cli);
  await exportAsCron(cli, {});
});

test('the main job runs against a server, and its export under cron', async () => {
  const host = newHome();
  await host.init();
  const { url } = await host.serve();
  const cli = newHome({ COMPTOIR_TODAY: undefined });
  await cli.ok(`login claire --url ${url} --password-stdin`, { input: `${PASSWORD}\n` });
  await runMainJob(cli);
  await exportAsCron(cli, { COMPTOIR_URL: url, COMPTOIR_PROFILE: 'cron' });
  expect(readdirSync(join(cli.home, 'default'))).toEqual(['profile.json']);
});

test('the sample company prints its dashboard, and takes every command that it suggests', async () => {
  const cli = newHome();
  const suggested = (await cli.ok('demo')).match(/(?<=comptoir )--profile demo .*/g);
  expect(suggested).toContain('--profile demo invoice mark-sent 42');
  expect(await cli.json('--profile demo invoice view 42')).toMatchObject({ status: 0 });
  for (const line of suggested) expect(await cli.ok(line), line).not.toBe('');
  expect((await cli.json('--profile demo invoice view 42')).status).not.toBe(0);
  expect(await cli.run('demo --seed 2')).toMatchObject({ code: 5, stderr: expect.stringContaining('--reset') });
});
