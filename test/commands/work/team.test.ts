import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../../support/command.ts';
import { setUpBooks } from '../books.ts';

const cli = commandHome();
beforeAll(() => setUpBooks(cli));
afterAll(cli.close);

test('--fill skips an absence, which reaches payroll and the rate', async () => {
  const id = await cli.ok('absence create --consultant claire --type rtt --from 2027-02-01 --to 2027-02-02');
  await cli.ok(`absence approve ${id}`);
  const create = "timesheet create --customer lumen --month 2027-02 --fill 'Data engineer'";
  expect((await cli.json(`${create} --day 24-26=0`)).entries).toHaveLength(15);
  expect((await cli.json(create)).entries.map(({ dayOfMonth }) => dayOfMonth)).toEqual([24, 25, 26]);
  expect(await cli.run(create)).toMatchObject({ code: 2, stderr: expect.stringContaining('no working day is left') });
  expect(await cli.ok('report absences --month 2027-02 --csv')).toMatch(/claire.*rtt,2027-02-01,2027-02-02/);
  expect((await cli.json('report utilisation --month 2027-02')).rows).toMatchObject([
    { workingDays: 20, leaveDays: 2, billableDays: 18, rate: 100 },
  ]);
});

test('a claim goes from its receipt to its payment', async () => {
  writeFileSync(join(cli.home, 'receipt.pdf'), 'A receipt');
  const id = await cli.ok(
    'claim create --consultant claire --date 2026-11-17 --amount 55 --vat 5 --attach receipt.pdf',
  );
  expect((await cli.run(`claim pay ${id}`)).code).toBe(5);
  for (const verb of ['submit', 'return', 'submit', 'approve', 'pay']) await cli.ok(`claim ${verb} ${id}`);
  expect(await cli.json(`claim view ${id}`)).toMatchObject({ status: 'paid', amount: 55, vat: 5 });
});
