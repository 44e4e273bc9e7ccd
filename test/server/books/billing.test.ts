import { describe, expect, test } from 'vitest';
import { dataEngineer, lumen, openFirm } from '../../support/firm.ts';

const month = '2026-11';
const workdays = [2, 3, 4, 5, 6, 9, 10, 12, 13, 16, 17, 18, 19, 20, 23, 24, 25, 26, 27, 30];
const build = { name: 'Build', kind: 'fixed', salePrice: 60_000, purchasePrice: 400, customerTax: '20%' };
const milestones = [
  { name: 'Design', percent: 40, date: '2026-11-15' },
  { name: 'Delivery', percent: 60 },
];
const support = { name: 'Support', kind: 'recurring', every: 'month', salePrice: 4000, customerTax: '20%' };

async function firmWith(services, agreement = {}, customer = {}) {
  const firm = await openFirm();
  const { call } = firm;
  await call('contacts.create', { ...lumen, ...customer });
  const dates = { start: '2026-10-16', end: '2027-10-15' };
  await call('agreements.create', { customer: 'lumen', inHouse: true, status: 1, ...dates, services, ...agreement });
  const book = async (consultant, service, days, { day = 1, status = 2 } = {}) => {
    if (consultant !== 'claire') await firm.signInAs('ROLE_CONSULTANT', consultant);
    const entries = days.map((dayOfMonth) => ({ service, dayOfMonth, day }));
    return call('timesheets.create', { customer: 'lumen', month, consultant, status, entries });
  };
  const bill = async (options = {}) => (await call('month.bill', { month, ...options })).rows;
  const lines = async (id) =>
    (await call('invoices.get', { id })).services.map(({ name, detail, quantity, net }) => [
      name,
      detail,
      quantity,
      net,
    ]);
  const board = async (asked = month) => (await call('month.status', { month: asked })).rows;
  const margin = (by = 'agreement') => call('reports.margin', { by, year: 2026 });
  const isSound = async () => expect((await firm.server.check()).faults).toEqual([]);
  return { ...firm, book, bill, lines, board, margin, isSound };
}

describe('time', () => {
  test('a change of rate splits the month, and one service is booked', async () => {
    const { call, book, bill, lines, board, isSound } = await firmWith([{ ...dataEngineer, quantity: 25 }]);
    await call('agreements.changeRate', { id: 1, service: 'Data engineer', from: '2026-11-16', salePrice: 700 });
    await book('leo', 'Data engineer', workdays);
    expect(await board()).toMatchObject([{ amount: 13_550, days: 20 }]);
    await bill();
    expect(await lines(1)).toEqual([
      ['Data engineer', 'leo Test, 1 to 15 November 2026', 9, 5850],
      ['Data engineer', 'leo Test, 16 to 30 November 2026', 11, 7700],
    ]);
    expect(await call('agreements.get', { id: 1 })).toMatchObject({
      ordered: 17_050,
      billed: 13_550,
      leftToBill: 3500,
    });
    await isSound();
  });

  test('hours are billed, and are no days worked', async () => {
    const { book, bill, call, board, margin } = await firmWith([
      { ...dataEngineer, unit: 'hour', salePrice: 90, purchasePrice: 50 },
    ]);
    await book('leo', 'Data engineer', [7, 8], { day: 3 });
    expect(await board()).toMatchObject([{ days: 0, amount: 540, cost: 300, daysLeft: 0 }]);
    await bill();
    expect((await call('invoices.get', { id: 1 })).services).toMatchObject([{ quantity: 6, unit: 'hour' }]);
    expect((await margin()).totals).toMatchObject({ days: 0, sales: 540, cost: 300 });
  });

  test('what sells at 0 takes no invoice, and the lock does not wait for it', async () => {
    const { call, refusal, book, bill, board, isSound } = await firmWith([{ ...dataEngineer, salePrice: 0 }]);
    await book('leo', 'Data engineer', [2]);
    expect(await bill({ issue: true })).toEqual([]);
    expect(await board()).toMatchObject([{ state: 'cost', amount: 0, cost: 520 }]);
    expect(await refusal('timesheets.generateInvoices', { id: 1 })).toMatchObject({ code: 'nothing-to-bill' });
    expect(await refusal('agreements.generateInvoices', { id: 1 })).toMatchObject({ code: 'nothing-to-bill' });
    expect((await call('month.lock', { month })).notices).toBeUndefined();
    await isSound();
  });

  test('a run names the earlier months that still hold time or a draft', async () => {
    const { call, book, bill } = await firmWith([dataEngineer]);
    const told = async (options) => {
      const { notices } = await call('month.bill', { month: '2026-12', ...options });
      return notices.find(({ code }) => code === 'earlier-months')?.message;
    };
    await book('leo', 'Data engineer', [2]);
    expect(await told()).toContain('2026-11');
    await bill();
    expect([await told(), await told({ issue: true })]).toEqual([undefined, expect.stringContaining('2026-11')]);
    await bill({ issue: true });
    expect(await told({ issue: true })).toBeUndefined();
  });

  test('the board and the margin follow a credit note', async () => {
    const { call, book, bill, board, margin, isSound } = await firmWith([dataEngineer]);
    await book('leo', 'Data engineer', [...workdays, 7, 14]);
    await bill({ issue: true });
    await call('corrections.credit', { id: 1, services: [{ name: 'Data engineer', quantity: 10 }] });
    expect(await board()).toMatchObject([{ days: 22, amount: 7800 }]);
    expect((await margin()).totals).toMatchObject({ days: 22, sales: 7800, cost: 11_440 });
    await isSound();
  });
});

describe('a customer who has an agreement grouped', () => {
  test('gets one invoice, which a late timesheet joins while it is a draft', async () => {
    const { call, book, bill, lines, isSound } = await firmWith(
      [dataEngineer, support],
      { start: '2026-11-01' },
      { groupBy: 'agreement' },
    );
    await book('leo', 'Data engineer', [2, 3]);
    const late = await book('ines', 'Data engineer', [2, 3], { status: 1 });
    expect(await bill()).toMatchObject([{ timesheet: null, steps: ['created'], total: 6360 }]);
    await call('timesheets.approve', { id: late.id });
    expect(await bill({ issue: true })).toMatchObject([{ steps: ['extended', 'issued'], total: 7920 }]);
    expect(await lines(1)).toEqual([
      ['Data engineer', 'leo Test, November 2026', 2, 1300],
      ['Support', 'November 2026', 1, 4000],
      ['Data engineer', 'ines Test, November 2026', 2, 1300],
    ]);
    expect(await bill({ issue: true })).toMatchObject([{ steps: [] }]);
    await isSound();
  });

  test('has one consultant’s days credited, and a cancellation frees them all', async () => {
    const { call, book, bill, board, isSound } = await firmWith([dataEngineer], {}, { groupBy: 'agreement' });
    for (const name of ['leo', 'ines']) await book(name, 'Data engineer', [2, 3]);
    await bill({ issue: true });
    await call('corrections.credit', {
      id: 1,
      services: [{ name: 'Data engineer', detail: 'ines Test, November 2026' }],
    });
    expect(await board()).toMatchObject([{ amount: 1300 }, { amount: 650 }]);
    await isSound();
    await call('corrections.credit', { id: 1 });
    expect(await board()).toMatchObject([{ state: 'waiting' }, { state: 'waiting' }]);
    await isSound();
  });
});

describe('a fixed price', () => {
  test('is billed by its milestones, and its time is a cost', async () => {
    const { call, book, bill, lines, board, margin, isSound } = await firmWith([build], { milestones });
    await book('leo', 'Build', workdays.slice(0, 15));
    await book('ines', 'Build', workdays.slice(0, 5));
    expect(await board()).toMatchObject([
      { kind: 'time', state: 'cost', amount: 0, cost: 6000 },
      { kind: 'time', state: 'cost', amount: 0, cost: 2000 },
      { kind: 'fixed', name: 'Design', state: 'ready', amount: 24_000 },
    ]);
    expect(await bill({ issue: true })).toMatchObject([{ items: ['Design'], total: 28_800 }]);
    expect(await lines(1)).toEqual([['Build', 'Design', 1, 24_000]]);
    expect(await call('agreements.get', { id: 1 })).toMatchObject({
      ordered: 60_000,
      billed: 24_000,
      leftToBill: 36_000,
    });
    expect((await margin('consultant')).rows).toMatchObject([
      { sales: 18_000, cost: 6000 },
      { sales: 6000, cost: 2000 },
    ]);

    expect(await bill({ month: '2026-12' })).toEqual([]);
    await call('agreements.reach', { id: 1, name: 'Delivery' });
    expect(await bill({ month: '2026-12' })).toMatchObject([{ items: ['Delivery'], total: 43_200 }]);
    expect(await bill()).toMatchObject([{ steps: [] }]);
    await isSound();
  });

  test('warns of a milestone that is dated before its agreement', async () => {
    const { call } = await firmWith([build], { milestones });
    const { notices } = await call('agreements.update', { id: 1, start: '2026-11-20' });
    expect(notices).toMatchObject([{ code: 'before-start' }]);
  });

  test('generated whole, bills only what is left, and leaves nothing to the month', async () => {
    const { call, refusal, bill, lines, isSound } = await firmWith([build], { milestones });
    await bill({ issue: true });
    await call('corrections.credit', { id: 1, services: [{ name: 'Build', price: 1000 }] });
    await call('agreements.generateInvoices', { id: 1 });
    expect(await lines(2)).toEqual([
      ['Build', 'Delivery', 1, 36_000],
      ['Build', 'Balance', 1, 1000],
    ]);
    expect(await refusal('agreements.generateInvoices', { id: 1 })).toMatchObject({ code: 'already-invoiced' });
    expect(await bill({ month: '2026-12', issue: true })).toEqual([]);
    await isSound();
    await call('invoices.delete', { id: 2 });
    expect(await call('agreements.get', { id: 1 })).toMatchObject({ billed: 23_000, leftToBill: 37_000 });
  });
});

describe('a recurring service', () => {
  test('starts pro rata, and a month that was missed is caught up with a notice', async () => {
    const { call, lines, board, margin, isSound } = await firmWith([support]);
    expect(await board('2026-10')).toMatchObject([{ kind: 'recurring', name: 'Support', amount: 2064.52 }]);
    const { rows, notices } = await call('month.bill', { month });
    expect(rows.map(({ total }) => total)).toEqual([2477.42, 4800]);
    expect(notices.map(({ code }) => code)).toContain('caught-up');
    expect(await lines(1)).toEqual([['Support', '16 to 31 October 2026', 1, 2064.52]]);
    expect((await margin('month')).rows.map(({ sales }) => sales)).toEqual([2064.52, 4000, 4000]);
    await isSound();
  });

  test('by the quarter is billed in its first month ahead, and otherwise in its last', async () => {
    const quarterly = { ...support, every: 'quarter' };
    const services = [quarterly, { ...quarterly, name: 'Licence', ahead: true }];
    const { bill } = await firmWith(services, { start: '2026-10-01', end: '2027-09-30' });
    const billedIn = async (asked) => (await bill({ month: asked })).flatMap(({ items }) => items);
    expect([await billedIn('2026-10'), await billedIn('2026-11'), await billedIn('2026-12')]).toEqual([
      ['Licence'],
      [],
      ['Support'],
    ]);
  });

  test('is doubtful before its month has begun, unless its agreement is billed whole', async () => {
    const { call, bill } = await firmWith([support], { start: '2026-12-01', end: '2027-03-31' });
    const isEarly = ({ findings }) => findings.some(({ code }) => code === 'not-due');
    expect((await bill({ month: '2027-02' })).map(isEarly)).toEqual([false, true, true]);
    expect(isEarly(await call('invoices.get', { id: 3 }))).toBe(true);
    await call('agreements.generateInvoices', { id: 1 });
    expect(isEarly(await call('invoices.get', { id: 4 }))).toBe(false);
  });

  test('is billed again once its invoice is cancelled, which says so', async () => {
    const { call, bill } = await firmWith([support], { start: '2026-11-01' });
    await bill({ issue: true });
    expect((await call('corrections.credit', { id: 1 })).notices).toMatchObject([
      { code: 'to-bill-again', message: expect.stringContaining('Support (November 2026)') },
    ]);
    expect(await bill()).toMatchObject([{ steps: ['created'], total: 4800 }]);
  });

  test('is not sold twice by an update that forgets its id', async () => {
    const { call, refusal } = await firmWith([support]);
    const services = [{ ...support, name: 'support', salePrice: 4200 }];
    expect((await refusal('agreements.update', { id: 1, services })).detail).toContain('id=1');
    const replaced = await call('agreements.update', { id: 1, services, servicesToDelete: [1] });
    expect(replaced.services).toMatchObject([{ salePrice: 4200 }]);
  });

  test('is not billed while its agreement is a quote', async () => {
    const { bill, board } = await firmWith([support], { status: 0 });
    expect([await bill(), await board()]).toEqual([[], []]);
  });
});

test('a run can be kept to a customer or an agreement, and two at once bill nothing twice', async () => {
  const { call, refusal, bill, isSound } = await firmWith([build], { milestones });
  await call('contacts.create', { ...lumen, username: 'vega', company: 'Vega' });
  const dates = { start: '2026-11-01', end: '2026-12-31' };
  for (const customer of ['vega', 'lumen', 'vega'])
    await call('agreements.create', { customer, inHouse: true, status: 1, ...dates, services: [support] });
  const agreementsOf = async (options) =>
    (await bill({ ...options, dryRun: true })).map(({ agreement }) => agreement.value);
  expect(await agreementsOf({ customer: 'vega' })).toEqual([2, 4]);
  expect(await agreementsOf({ agreement: 3 })).toEqual([3]);
  expect((await refusal('month.bill', { month, customer: 'vega', agreement: 3 })).status).toBe(400);
  expect((await refusal('month.bill', { month, customer: 'nobody' })).status).toBe(404);
  expect((await call('month.lock', { month: '2026-10' })).notices).toBeUndefined();
  await Promise.all([bill({ issue: true }), bill({ issue: true })]);
  expect((await call('invoices.list')).total).toBe(4);
  await isSound();
});

test('an invoice is not generated with more lines than one can hold', async () => {
  const services = Array.from({ length: 84 }, (_, at) => ({ ...support, name: `Site ${at}` }));
  const { call, refusal } = await firmWith(services);
  expect(await refusal('agreements.generateInvoices', { id: 1 })).toMatchObject({
    code: 'too-many-lines',
    detail: expect.stringContaining('1092 lines'),
  });
  expect((await call('invoices.list')).total).toBe(0);
});
