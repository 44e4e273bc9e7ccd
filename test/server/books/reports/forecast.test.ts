import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/server/admin/sample/stage.ts';
import { openFirmWithProject } from '../../../support/deposits.ts';
import { november, openFirm, TODAY } from '../../../support/firm.ts';
import { dollar, nimbus, openFirmWithDollars } from '../../../support/money.ts';
import { openBuyingFirm } from '../../../support/purchases.ts';
import { line, openBooks } from './books.ts';

const itemsOf = async ({ call }, ...kinds) =>
  (await call('reports.forecast', { items: true, weeks: 104 })).items
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ date, amount }) => [date, amount]);

/** What is left once everything has come and gone. */
const totalOf = async ({ call }) => (await call('reports.forecast', { weeks: 104 })).weeks.at(-1).closing;

/** Plays chains of steps, each in its order and all of them shuffled together. */
async function expectSteady(firm, chains, seed = 1) {
  const between = seededDice(seed);
  const total = await totalOf(firm);
  const left = chains.map((chain) => Object.entries(chain));
  while (left.length > 0) {
    const index = between(0, left.length - 1);
    const [name, step] = left[index].shift();
    if (left[index].length === 0) left.splice(index, 1);
    await step();
    expect(await totalOf(firm), name).toBe(total);
  }
  return total;
}

test.each([
  [1, 'receipts'],
  [2, 'invoices'],
  [3, 'receipts'],
])('moving any item on a step leaves the total unchanged (seed %i, VAT on %s)', async (seed, vat_basis) => {
  const firm = await openBuyingFirm();
  const { call } = firm;
  await call('settings.updateInvoice', { vat_basis });
  await call('contacts.create', nimbus);
  await call('plans.create', {
    name: 'Rent',
    amount: -1200,
    day: 5,
    end: '2027-03-31',
    supplier: 'nimbus',
    tax: '20%',
  });
  await call('plans.create', { name: 'Salaries', amount: -6200, day: 28, end: '2027-03-31' });
  const receipt = await call('files.uploadFile', { file: { name: 'ticket.pdf', bytes: Buffer.from('%PDF-1.4') } });
  const claim = await call('claims.create', {
    ...{ date: '2026-11-20', description: 'Train', amount: 110, vat: 10, category: 'FR-TRAVEL' },
    ...{ agreement: firm.agreement.id, rebill: true, attachment: receipt.fileName },
  });
  await call('claims.submit', { id: claim.id });
  const old = await firm.issued({ issuedate: '2026-11-05', services: [line(20_000)] });
  await call('revenues.create', { invoice: old.id, date: '2026-11-10' });
  const made = {};
  const keep = (name, making) => async () => Object.assign(made, { [name]: await making() });
  const owed = async () => (await call('reports.vatReturn', {})).lines.find((one) => one.line === '28').vat;
  await expectSteady(
    firm,
    [
      {
        'claim approved': () => call('claims.approve', { id: claim.id }),
        drafted: keep('invoice', async () => (await call('timesheets.generateInvoices', { id: 1 })).invoices[0]),
        issued: () => call('invoices.markSent', { id: made.invoice.id }),
        'part paid': () => call('revenues.create', { invoice: made.invoice.id, amount: 6000 }),
        paid: () => call('revenues.create', { invoice: made.invoice.id }),
        'claim paid': () => call('claims.pay', { id: claim.id }),
        'VAT paid': async () => call('expenses.create', { amount: await owed(), category: 'FR-VAT' }),
      },
      {
        'bill received': keep('bill', () => firm.bill()),
        'bill approved': () => call('bills.approve', { id: made.bill.id }),
        'in a run': keep('run', () => call('paymentRuns.create', { date: '2026-12-03' })),
        'run paid': () => call('paymentRuns.confirm', { id: made.run.id, date: TODAY }),
      },
      {
        'rent billed': keep('rent', () =>
          call('bills.create', { supplier: 'nimbus', number: 'R-12', date: TODAY, services: [line(1000)] }),
        ),
        'rent approved': () => call('bills.approve', { id: made.rent.id }),
        'rent paid': () => call('bills.pay', { id: made.rent.id }),
      },
      {
        'some salaries paid': () => call('expenses.create', { amount: 2000, category: 'FR-SALARIES' }),
        'the others paid': () => call('expenses.create', { amount: 4200, category: 'FR-SALARIES' }),
      },
      {
        'paid on account': () =>
          call('revenues.create', { customer: 'lumen', onAccount: true, amount: 1200, tax: '20%' }),
      },
      {
        'supplier paid ahead': () =>
          call('supplierPayments.create', { user: 'okapi', agreement: 1, amount: 600, vat: 100 }),
      },
    ],
    seed,
  );
});

test('a deposit and its milestones come to the price once', async () => {
  const firm = await openFirmWithProject();
  const { call } = firm;
  const made = {};
  const steps = {
    drafted: async () => Object.assign(made, await call('agreements.deposit', { id: firm.id, percent: 30 })),
    issued: () => firm.issue(made),
    received: () => call('revenues.create', { invoice: made.id }),
    'first milestone': async () => firm.issue(await firm.bill('2026-10')),
    'second milestone': () => firm.bill('2026-11'),
  };
  expect(await expectSteady(firm, [steps])).toBe(60_000);
});

test('an order is counted once as its days are booked, and not again once it is billed whole', async () => {
  const firm = await openFirmWithProject({
    ...{ start: '2026-11-01', end: '2027-06-30' },
    services: [{ name: 'Data engineer', quantity: 39, salePrice: 600, customerTax: '20%' }],
  });
  await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', status: 2, entries: november });
  expect(await itemsOf(firm, 'unbilled', 'work')).toEqual([
    ['2027-01-15', 14_040],
    ['2027-02-14', 14_040],
  ]);
  const whole = () => firm.call('agreements.generateInvoices', { id: firm.id });
  expect(await expectSteady(firm, [{ whole }])).toBe(23_400);
});

test('an invoice comes after the delay that its customer’s page shows, and one that is late comes today', async () => {
  const firm = await openBooks();
  await firm.receive(await firm.sell('2026-08-01', 100, { duedate: '2026-08-31' }), '2026-09-30');
  await firm.sell('2026-10-01', 200, { duedate: '2026-11-01' });
  await firm.sell('2026-11-20', 300, { duedate: '2026-12-20' });
  expect((await firm.call('figures.customer', { id: 'lumen' })).daysLate).toBe(30);
  expect(await itemsOf(firm, 'invoice')).toEqual([
    [TODAY, 240],
    ['2027-01-19', 360],
  ]);
  expect((await firm.call('reports.forecast')).notices).toMatchObject([{ code: 'expected-today' }]);
});

test('foreign money counts at today’s rate, before it is received and after', async () => {
  const firm = await openFirmWithDollars();
  await firm.call('agreements.update', { id: firm.agreement.id, status: 2 });
  const { id } = await firm.issued({ currency: 'USD', services: [line(1000, null)] });
  await firm.call('currencies.update', { id: dollar.code, rate: 2 });
  const received = () => firm.call('revenues.create', { invoice: id, account: 2 });
  expect(await expectSteady(firm, [{ received }])).toBe(500);
  expect(await firm.call('dashboard.balance')).toEqual({ balance: 500 });
});

test('last month’s VAT is that of its return, and stays owed until it is paid', async () => {
  const firm = await openBooks();
  await firm.call('agreements.update', { id: firm.agreement.id, status: 2 });
  await firm.receive(await firm.sell('2026-10-01', 1000), '2026-11-05');
  await firm.call('expenses.create', { date: '2026-11-06', amount: 120, vat: 20 });
  expect(await itemsOf(firm, 'vat')).toEqual([['2026-12-19', -180]]);
  firm.setToday('2026-12-22');
  await firm.call('month.lock', { month: '2026-11' });
  expect(await itemsOf(firm, 'vat')).toEqual([['2026-12-22', -180]]);
  await firm.call('expenses.create', { amount: 180, category: 'FR-VAT' });
  expect(await itemsOf(firm, 'vat')).toEqual([]);
});

test('it starts from today’s balances, and each week opens onto what makes it', async () => {
  const { call, refusal } = await openFirm();
  await call('accounts.update', { id: 1, balance: 50_000 });
  await call('expenses.create', { date: '2026-12-09', amount: 300, notes: 'Deposit on the van' });
  await call('plans.create', { name: 'Salaries', amount: -62_000, every: 'month', day: 28 });
  await call('plans.create', { name: 'Grant', amount: 20_000, every: 'once', start: '2026-12-30' });
  await call('plans.create', { name: 'Van', amount: -9000, status: false });
  const { weeks, lowest, items } = await call('reports.forecast', { weeks: 5, week: 5 });
  expect(weeks[0]).toEqual({ start: TODAY, end: '2026-12-06', opening: 50_000, in: 0, out: 0, closing: 50_000 });
  expect(weeks[4]).toMatchObject({ opening: 49_700, in: 20_000, out: 62_000, closing: 7700 });
  expect(lowest).toEqual({ date: '2026-12-28', balance: -12_300 });
  expect(items.map(({ name }) => name)).toEqual(['Salaries', 'Grant']);
  expect((await call('reports.forecast')).weeks).toHaveLength(13);
  expect((await refusal('reports.forecast', { weeks: 5, week: 6 })).detail).toContain('week');
  expect((await refusal('reports.forecast', { weeks: 105 })).detail).toContain('104');
});

test('a planned item says what is wrong with it, and keeps what an update leaves out', async () => {
  const { call, refusal } = await openFirm();
  const rent = { name: 'Rent', amount: -900, day: 31, category: 'FR-RENT' };
  for (const [fields, cause] of [
    [{ amount: 0 }, 'below 0 for money out'],
    [{ amount: 900 }, 'a category of costs'],
    [{ amount: -1.234 }, 'decimal'],
    [{ every: 'week' }, 'every month, quarter or year'],
    [{ end: '2026-11-01' }, '2026-12-01'],
  ])
    expect((await refusal('plans.create', { ...rent, ...fields })).detail).toContain(cause);
  const { id } = await call('plans.create', rent);
  expect(await call('plans.update', { id, amount: -950 })).toMatchObject({
    day: 31,
    next: '2026-12-31',
    category: { label: 'Rent' },
  });
  expect(await call('plans.update', { id, every: 'week', category: null })).toMatchObject({
    day: null,
    next: TODAY,
    category: null,
  });
});

test('a new planned item says when it will not show', async () => {
  const { call } = await openFirm();
  await call('expenses.create', { amount: 62_000, category: 'FR-SALARIES', notes: 'November salaries' });
  const codesOf = async (fields) =>
    (await call('plans.create', { name: 'Salaries', amount: -62_000, ...fields })).notices?.map(({ code }) => code);
  expect(await codesOf({ day: 28 })).toEqual(['already-booked']);
  expect(await codesOf({ day: 28, start: '2026-11-01' })).toBeUndefined();
  expect(await codesOf({ day: 28, end: '2026-12-20' })).toEqual(['never-occurs']);
});

test('one planned payment of VAT is part of the returns, and a regular one replaces them', async () => {
  const firm = await openBooks();
  await firm.call('agreements.update', { id: firm.agreement.id, status: 2 });
  await firm.receive(await firm.sell('2026-10-01', 1000), '2026-11-05');
  const plan = { name: 'VAT', amount: -50, start: '2026-12-15', category: 'FR-VAT' };
  const { id } = await firm.call('plans.create', { ...plan, every: 'once' });
  expect(await itemsOf(firm, 'vat', 'plan')).toEqual([
    ['2026-12-15', -50],
    ['2026-12-19', -150],
  ]);
  await firm.call('plans.update', { id, every: 'year' });
  expect(await itemsOf(firm, 'vat')).toEqual([]);
  expect((await firm.call('reports.forecast')).notices).toMatchObject([{ code: 'vat-planned' }]);
});

test('an order with no time yet is spread whole, over holidays too', async () => {
  const services = [{ name: 'Audit', quantity: 10, salePrice: 1000, customerTax: '20%' }];
  const firm = await openFirmWithProject({ start: '2027-05-01', end: '2027-05-31', services });
  expect(await itemsOf(firm, 'work')).toEqual([['2027-07-15', 12_000]]);
});

test('a bill for a small part of a month leaves the rest awaited', async () => {
  const firm = await openBuyingFirm();
  const bill = { supplier: 'okapi', number: 'F-1', agreement: 1, month: '2026-11', services: [line(1000)] };
  await expectSteady(firm, [{ billed: () => firm.call('bills.create', bill) }]);
});

test('a discount lowers the VAT to come, before the invoice is paid and after', async () => {
  const firm = await openBooks();
  await firm.call('agreements.update', { id: firm.agreement.id, status: 2 });
  const { id } = await firm.sell(TODAY, 1000, { discountType: 2, discountValue: 10 });
  const paid = () => firm.call('revenues.create', { invoice: id });
  expect(await expectSteady(firm, [{ paid }])).toBe(900);
});
