import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../../support/command.ts';
import { lumen, rowsOf, setUpBooks } from '../books.ts';

const cli = commandHome();
const create = (flags) => cli.json(`timesheet create --customer lumen ${flags}`);
const on = ({ entries }, date) =>
  Object.fromEntries(
    entries.filter(({ dayOfMonth }) => dayOfMonth === date).map(({ service, day }) => [service.label, day]),
  );

beforeAll(() => setUpBooks(cli));
afterAll(cli.close);

test('with one service, --day needs no name, and an update keeps the other days', async () => {
  const { id, days } = await create('--month last --day 2-6 --day 7=0,5');
  expect(days).toBe(5.5);
  expect((await cli.json(`timesheet update ${id} --day 3-4=0 --day 'data engineer:5=0.5'`)).days).toBe(3);
  expect((await cli.json(`timesheet update ${id} --fill 'Data engineer'`)).days).toBe(20);
});

test('a copy into another month keeps working days only, or starts afresh with --fill', async () => {
  const { id } = await create('--month 2026-09 --day 1-4');
  const copy = await cli.run(`timesheet duplicate ${id} --month 2026-10 --json`);
  expect([JSON.parse(copy.stdout).days, copy.stderr]).toEqual([2, expect.stringContaining('2 entries')]);
  expect((await cli.json(`timesheet duplicate ${id} --month 2026-12 --fill 'Data engineer'`)).days).toBe(22);
});

test('several services share the days', async () => {
  await cli.ok("agreement update 1 --service 'name=Audit;quantity=100;sale-price=900'");
  const sheet = await create("--month 2027-02 --fill 'Data engineer' --day Audit:2=0.5 --day Audit:3");
  expect([on(sheet, 1), on(sheet, 2), on(sheet, 3)]).toEqual([
    { 'Data engineer': 1 },
    { 'Data engineer': 0.5, Audit: 0.5 },
    { Audit: 1 },
  ]);
  const shared = await create("--month 2027-03 --fill 'Data engineer' --fill Audit=0.25");
  expect(on(shared, 1)).toEqual({ 'Data engineer': 0.75, Audit: 0.25 });
});

test('an unknown service is named by its flag', async () => {
  const result = await cli.run('timesheet create --customer lumen --month 2027-07 --fill Nope');
  expect(result).toMatchObject({ code: 3, stderr: expect.stringMatching(/\n--fill: .*Nope.*\n$/) });
});

test.each([
  ['', '--fill or --day'],
  ['--day 5', '--day: name the service'],
  ['--day Audit:31', '2027-04 has no day 31'],
  ['--day Audit:5=2', 'from 0 to 1'],
  ["--fill Audit --fill 'Data engineer'", 'share the days'],
])('“%s” is refused', async (flags, message) => {
  const result = await cli.run(`timesheet create --customer lumen --month 2027-04 ${flags}`);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('submit hands a draft in, and leaves an approved one as it is', async () => {
  const { id } = await create("--month 2027-03 --day 'Data engineer:1'");
  expect((await cli.json(`timesheet submit ${id}`)).status).toBe(1);
  await cli.ok(`timesheet approve ${id}`);
  expect((await cli.json(`timesheet submit ${id}`)).status).toBe(2);
});

test('hours and units go beside the days, and take no part of them', async () => {
  await cli.ok(
    `agreement update 1 --data '{"services": [{"name": "Overtime", "unit": "hour", "quantity": 100}, {"name": "On call", "reference": "OC", "unit": "unit"}]}'`,
  );
  const sheet = await create("--month 2027-06 --fill 'Data engineer' --fill OC=2 --day overtime:1-2=2.5 --day 3=0.5");
  expect([sheet.days, on(sheet, 1), on(sheet, 3)]).toEqual([
    21.5,
    { 'Data engineer': 1, Overtime: 2.5, 'On call': 2 },
    { 'Data engineer': 0.5, 'On call': 2 },
  ]);
  expect((await cli.json(`timesheet update ${sheet.id} --day 4=0`)).days).toBe(20.5);
  const refusal = async (flags) => (await cli.run(`timesheet update ${sheet.id} ${flags}`)).stderr;
  expect(await refusal('--day Overtime:5=25')).toContain('from 0 to 24 hours');
  expect(await refusal('--fill Overtime')).toContain("--fill 'Overtime=2'");
});

test('--fill keeps to the agreement’s dates, and the customer follows from the service', async () => {
  await cli.ok(`customer create ${lumen.replace(/lumen/gi, 'kappa')}`);
  await cli.ok(
    "agreement create --customer kappa --in-house --status active --start 2027-07-12 --end 2027-07-23 --service 'name=DevOps;quantity=20;sale-price=700'",
  );
  const { id, days, customer } = await cli.json('timesheet create --month 2027-07 --fill DevOps');
  expect([days, customer.label]).toEqual([9, 'kappa SAS']);
  expect((await cli.json(`timesheet update ${id} --day 5 --fill DevOps=0.5`)).days).toBe(5.5);
  expect((await cli.run('timesheet create --month 2027-07 --day 5')).stderr).toContain('--customer');
  const late = await cli.run('timesheet create --customer kappa --month 2027-08 --fill DevOps');
  expect(late.stderr).toContain('runs on no working day of that month');
  expect((await cli.json('timesheet create --month 2027-08 --day Overtime:2')).customer.label).toBe('Lumen SAS');
});

test('a pipe reads a draft on the board as waiting', async () => {
  const rows = rowsOf((await cli.run('month status 2027-07')).stdout);
  expect(rows.find(([, customer]) => customer === 'kappa SAS')[3]).toBe('waiting');
});
