import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { november, openFirmWithAgreement } from '../../support/firm.ts';

const month = '2026-11';
const todoOf = async ({ call }) => (await call('dashboard.todo')).rows;
const said = ({ notices = [] }, code) => notices.find((notice) => notice.code === code)?.message;

/** Léo has filled November in, and not handed it in. */
async function withDraft() {
  const firm = await openFirmWithAgreement();
  firm.options.mailUrl = pathToFileURL(`${firm.folder}/mail`).href;
  const { call } = firm;
  const leo = await firm.signInAs('ROLE_CONSULTANT', 'leo');
  const { id } = await leo.call('timesheets.create', { customer: 'lumen', month, entries: november });
  const board = (one = month) => call('month.status', { month: one });
  return {
    ...{ ...firm, leo, id, board },
    unseen: async (one) => (await board(one)).withoutTimesheet.map(({ label }) => label),
    reminded: async () => (await call('month.remind', { month })).rows.map(({ consultant }) => consultant.label),
  };
}

test('a draft of a past month is chased until it is handed in', async () => {
  const firm = await withDraft();
  const { call, leo, id, board, reminded } = firm;
  expect((await board()).rows).toMatchObject([{ state: 'waiting', isDraft: true }]);
  expect(await todoOf(firm)).toEqual([{ kind: 'late-timesheets', count: 1, month }]);
  expect(await todoOf(leo)).toEqual([{ kind: 'my-timesheets', count: 1, month }]);
  expect(await reminded()).toEqual(['leo Test']);
  for (const step of ['month.bill', 'month.lock'])
    expect(said(await call(step, { month, dryRun: true }), 'not-handed-in')).toContain('leo Test');

  await leo.call('timesheets.submit', { id });
  await leo.call('timesheets.create', { customer: 'lumen', month: '2026-12', entries: november.slice(0, 1) });
  expect((await board()).rows).toMatchObject([{ state: 'waiting', isDraft: false }]);
  expect([await todoOf(firm), await todoOf(leo), await reminded()]).toEqual([
    [{ kind: 'timesheets', count: 1 }],
    [],
    [],
  ]);
});

test('the days of a cancelled invoice stay in sight until they are billed again, even in a locked month', async () => {
  const firm = await withDraft();
  const { call, refusal, leo, id } = firm;
  await call('timesheets.approve', { id });
  const [{ invoice }] = (await call('month.bill', { month, issue: true })).rows;
  await call('month.lock', { month });
  await call('corrections.credit', { id: invoice.value });
  expect(await todoOf(firm)).toEqual([{ kind: 'late-timesheets', count: 1, month }]);
  expect(await todoOf(leo)).toEqual([{ kind: 'my-timesheets', count: 1, month }]);
  expect((await leo.call('myMonth.get')).timesheets[0].returnReason).toContain('invoice was cancelled');

  const reason = 'The mission starts on the 9th';
  expect((await call('timesheets.return', { id, reason })).returnReason).toBe(reason);
  expect((await refusal('timesheets.return', { id, reason })).code).toBe('not-handed-in');
  expect((await leo.call('dashboard.notifications')).unreadMessages).toBe(2);
  await call('timesheets.approve', { id });
  expect(await todoOf(firm)).toEqual([{ kind: 'to-bill', count: 1, month }]);
});

test('an employee with no timesheet is missed, unless absent, a freelancer or an approver', async () => {
  const firm = await withDraft();
  const { call, signInAs, unseen, reminded } = firm;
  const hugo = await signInAs('ROLE_EMPLOYEE', 'hugo');
  await signInAs('ROLE_BILLER', 'paul');
  await call('users.update', { id: (await signInAs('ROLE_CONSULTANT', 'sofia')).user.uid, supplier: 'okapi' });
  await signInAs('ROLE_EMPLOYEE', 'nadia');
  await call('absences.create', { consultant: 'nadia', type: 'leave', from: '2026-11-01', to: '2026-11-30' });

  expect(await unseen()).toEqual(['hugo Test']);
  expect(await todoOf(firm)).toContainEqual({ kind: 'no-timesheet', count: 1, month });
  expect(await todoOf(hugo)).toEqual([{ kind: 'my-timesheets', count: 1, month }]);
  expect(await reminded()).toEqual(['leo Test', 'hugo Test']);
  expect(said(await call('month.lock', { month }), 'no-timesheet')).toContain('hugo Test');
  expect(await todoOf(hugo)).toEqual([]);
});

test('nobody is missed in a firm that books no time, nor for ever', async () => {
  const { call, signInAs, leo, unseen } = await withDraft();
  const zoe = await signInAs('ROLE_EMPLOYEE', 'zoe');
  expect(await unseen('2026-10')).toEqual([]);
  await leo.call('timesheets.create', { customer: 'lumen', month: '2027-02', entries: november.slice(0, 1) });
  expect([await unseen('2027-01'), await unseen('2027-02')]).toEqual([['zoe Test'], []]);
  await call('users.update', { id: zoe.user.uid, starts: '2027-02-08' });
  expect([await unseen('2027-01'), await unseen('2027-02')]).toEqual([[], ['zoe Test']]);
});

test('days outside the agreement are a finding at every step, and hold a strict run', async () => {
  const { call, id, board } = await withDraft();
  await call('agreements.update', { id: 1, start: '2026-11-09', end: '2026-11-27' });
  const message = expect.stringContaining('AGR-00001: 2, 3, 4, 5, 6, 30.');
  const finding = { code: 'outside-agreement', message };
  expect((await board()).rows[0].findings).toContainEqual(finding);
  expect((await call('timesheets.approve', { id })).notices).toContainEqual(finding);
  const [held] = (await call('month.bill', { month, issue: true, strict: true })).rows;
  expect([held.isDraft, held.findings]).toEqual([true, expect.arrayContaining([finding])]);
  await call('agreements.update', { id: 1, start: '2026-11-02', end: '2026-12-31' });
  expect((await board()).rows[0].findings.map(({ code }) => code)).not.toContain('outside-agreement');
});

test('handing a month in lists the earlier claims that went with it', async () => {
  const { call, leo } = await withDraft();
  await call('settings.updateClaims', { mileage_rate: 0.5 });
  await leo.call('claims.create', { date: '2026-10-29', description: 'Trip', km: 20 });
  const { claims } = await leo.call('myMonth.save', { month, submit: true });
  expect(claims).toMatchObject([{ date: '2026-10-29', status: 'submitted' }]);
  expect((await leo.call('myMonth.get', { month })).claims).toEqual([]);
});
