import { expect, test } from 'vitest';
import { dataEngineer, lumen, november, openFirmWithAgreement } from '../../support/firm.ts';

const month = '2026-11';
const leave = { type: 'leave', from: '2026-11-10', to: '2026-11-12' };

async function withTeam() {
  const firm = await openFirmWithAgreement();
  const [leo, ines] = [await firm.signInAs('ROLE_CONSULTANT', 'leo'), await firm.signInAs('ROLE_CONSULTANT', 'ines')];
  const approved = async (fields) =>
    firm.call('absences.approve', { id: (await firm.call('absences.create', { consultant: 'leo', ...fields })).id });
  return { ...firm, leo, ines, approved };
}

test('an absence counts working days, and no day twice', async () => {
  const { leo } = await withTeam();
  expect(await leo.call('absences.create', leave)).toMatchObject({ days: 2, status: 'requested' });
  expect((await leo.call('absences.create', { type: 'rtt', from: '2026-11-13', half: true })).days).toBe(0.5);
  for (const [fields, code] of [
    [{ from: '2026-11-12', half: true }, 'absence-overlaps'],
    [{ from: '2026-11-14', to: '2026-11-15' }, 'no-working-day'],
  ])
    expect((await leo.refusal('absences.create', { type: 'sick', ...fields })).code).toBe(code);
  expect((await leo.refusal('absences.create', { ...leave, to: '2026-11-09' })).errors).toHaveProperty('to');
});

test('nobody approves their own without the permission, nor sees a colleague’s', async () => {
  const { call, leo, ines } = await withTeam();
  const { id } = await leo.call('absences.create', { ...leave, type: 'sick' });
  expect((await leo.refusal('absences.approve', { id })).status).toBe(403);
  await leo.send('absences.update', { id, status: 'approved' });
  expect((await call('absences.get', { id })).status).toBe('requested');
  expect((await ines.refusal('absences.get', { id })).status).toBe(404);
  expect((await ines.refusal('absences.create', { ...leave, consultant: 'leo' })).status).toBe(403);
  await call('absences.approve', { id });
  expect((await leo.refusal('absences.delete', { id })).code).toBe('absence-approved');
  expect(JSON.stringify(await call('team.staffing', { month }))).not.toContain('sick');
});

test('a refusal is told, frees its days, and a change asks again', async () => {
  const { call, leo } = await withTeam();
  const { id } = await leo.call('absences.create', leave);
  await call('absences.refuse', { id, reason: 'Release week' });
  expect(JSON.stringify(await leo.call('messages.list', { folder: 'inbox' }))).toContain('refused');
  expect((await leo.call('myMonth.get', { month })).totals.absent).toBe(0);
  expect(await leo.call('absences.update', { id, to: '2026-11-10' })).toMatchObject({ status: 'requested', days: 1 });
});

test('the payroll file cuts an absence to its month, and leaves freelancers out', async () => {
  const { call, approved } = await withTeam();
  await call('users.update', { id: 'ines', supplier: 'okapi' });
  await approved({ type: 'leave', from: '2026-11-26', to: '2026-12-02' });
  await approved({ ...leave, consultant: 'ines' });
  await call('absences.create', { ...leave, consultant: 'leo' });
  expect(await call('team.absences', { month })).toMatchObject({
    rows: [{ username: 'leo', type: 'leave', from: '2026-11-26', to: '2026-11-30', days: 3 }],
    notices: [{ code: 'absences-not-approved' }],
  });
});

test('15 days of 20 with 2 of leave are 83.3%, someone with no mission is at 0, and an accountant has no rate', async () => {
  const { call, approved, signInAs } = await withTeam();
  await signInAs('ROLE_ACCOUNTANT_READ_ONLY', 'odile');
  await approved({ type: 'leave', from: '2026-11-27', to: '2026-11-30' });
  await approved({ type: 'sick', from: '2026-11-26' });
  await call('users.update', { id: 'ines', starts: '2026-11-16' });
  await call('timesheets.create', { customer: 'lumen', month, consultant: 'leo', entries: november.slice(0, 15) });
  expect((await call('team.utilisation', { month })).rows).toMatchObject([
    { consultant: { label: 'ines Test' }, workingDays: 11, billableDays: 0, rate: 0 },
    { workingDays: 20, leaveDays: 2, billableDays: 15, rate: 83.3, absentDays: 3, unexplainedDays: 2 },
  ]);
});

test('staffing follows the pace until the order runs out, and then shows the bench', async () => {
  const { call, approved } = await withTeam();
  const services = [{ ...dataEngineer, name: 'Audit', quantity: 30, consultant: 'leo' }];
  const dates = { start: '2026-11-01', end: '2027-03-31' };
  await call('agreements.create', { customer: 'lumen', inHouse: true, status: 1, services, ...dates });
  const entries = november.map((entry) => ({ ...entry, service: 'Audit', day: 1 }));
  await call('timesheets.create', { customer: 'lumen', month, consultant: 'leo', status: 2, entries });
  await approved({ type: 'leave', from: '2026-12-07', to: '2026-12-11' });
  const { rows, orders } = await call('team.staffing', { month: '2026-12', consultant: 'leo' });
  expect(orders).toMatchObject([{ left: 10, pace: 5, runsOut: '2026-12-21' }]);
  expect(rows).toMatchObject([{ workingDays: 22, soldDays: 10, awayDays: 5, benchDays: 7 }]);
});

test('a draft’s pace is measured up to the last day that its consultant booked anywhere', async () => {
  const { call } = await withTeam();
  const services = [{ ...dataEngineer, name: 'Audit', consultant: 'leo' }];
  await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    status: 1,
    services,
    start: '2026-11-01',
    end: '2027-03-31',
  });
  const audit = november.slice(0, 4).map((entry) => ({ ...entry, service: 'Audit' }));
  for (const entries of [audit, november.slice(4)])
    await call('timesheets.create', { customer: 'lumen', month, consultant: 'leo', entries });
  const { orders } = await call('team.staffing', {});
  expect(orders.find(({ service }) => service.label === 'Audit').pace).toBe(1);
});

test('the reports keep to a person’s dates, and say when days lie outside them', async () => {
  const { call, approved } = await withTeam();
  await call('users.update', { id: 'leo', ends: '2026-11-13' });
  await approved({ type: 'leave', from: '2026-11-12', to: '2026-11-30' });
  expect((await call('team.absences', { month })).rows).toMatchObject([{ to: '2026-11-13', days: 2 }]);
  await call('timesheets.create', { customer: 'lumen', month, consultant: 'leo', entries: november });
  expect((await call('team.utilisation', { month })).notices).toMatchObject([{ code: 'extra-days' }]);
});

test('one save books two customers, and hands in their timesheets and the claims', async () => {
  const { call, leo } = await withTeam();
  await call('contacts.create', { ...lumen, username: 'eole', company: 'Éole', email: 'ap@eole.example' });
  const services = [{ ...dataEngineer, name: 'Audit', consultant: 'leo' }];
  await call('agreements.create', {
    customer: 'eole',
    inHouse: true,
    status: 1,
    services,
    start: '2026-11-01',
    end: '2026-12-31',
  });
  await leo.call('absences.create', leave);
  await leo.call('claims.create', { date: '2026-11-03', km: 10 });
  const cells = [2, 3].map((dayOfMonth) => ({ service: dayOfMonth - 1, dayOfMonth, day: 1 }));
  const saved = await leo.call('myMonth.save', { month, cells, submit: true });
  expect(saved).toMatchObject({
    timesheets: [{ status: 1 }, { status: 1 }],
    claims: [{ status: 'submitted' }],
    totals: { workingDays: 20, worked: 2, absent: 2, unexplained: 16 },
  });
  const free = await leo.call('timesheets.freeDays', { month });
  expect(free.filter((day) => day.free === 0).map((day) => day.dayOfMonth)).toEqual([2, 3, 10, 12]);
});

test('a day booked on an absence is a finding', async () => {
  const { call, approved } = await withTeam();
  await call('timesheets.create', { customer: 'lumen', month, consultant: 'leo', status: 1, entries: november });
  expect((await approved(leave)).notices).toMatchObject([{ code: 'booked-while-absent' }]);
  const [{ findings }] = (await call('month.status', { month })).rows;
  expect(findings.map(({ code }) => code)).toContain('booked-while-absent');
});
