import { expect, it } from 'vitest';
import { dataEngineer, lumen, november, okapi, openFirm } from '../../support/firm.ts';

const amountsOf = (totals) => totals.map(({ amount, currency }) => `${amount} ${currency.label}`);

async function firmAtWork() {
  const firm = await openFirm();
  const { call } = firm;
  for (const contact of [lumen, okapi]) await call('contacts.create', contact);
  const support = { name: 'Support', kind: 'recurring', every: 'month', salePrice: 100 };
  const dates = { start: '2026-10-01', end: '2027-09-30', status: 1 };
  await call('agreements.create', {
    customer: 'lumen',
    supplier: 'okapi',
    ...dates,
    services: [dataEngineer, support],
  });
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  async function issue(price, issuedate, duedate) {
    const services = [{ name: 'Audit', quantity: 1, price, tax: '20%' }];
    const { id } = await call('invoices.create', { customer: 'lumen', services, issuedate, duedate });
    return call('invoices.markSent', { id });
  }
  return { ...firm, issue };
}

it('says what a customer owes, what is not billed yet, and how late they pay', async () => {
  const { call, issue } = await firmAtWork();
  const paid = await issue(1000, '2026-09-01', '2026-10-01');
  await call('revenues.create', { invoice: paid.id, amount: 1200, date: '2026-10-22' });
  const late = await issue(2000, '2026-10-01', '2026-11-30');
  await call('revenues.create', { invoice: late.id, amount: 400 });
  await issue(500, '2026-11-01', '2026-12-01');
  await call('corrections.cancel', { id: (await issue(50, '2026-11-02', '2026-12-02')).id });

  const figures = await call('figures.customer', { id: 'lumen' });
  expect([figures.owed, figures.overdue, figures.unbilled].map(amountsOf)).toEqual([
    ['2600 EUR'],
    ['2000 EUR'],
    ['12875 EUR'],
  ]);
  expect(figures).toMatchObject({
    daysLate: 11,
    billed: { total: 4200, amounts: [0, 0, 0, 0, 0, 0, 0, 0, 1200, 2400, 660, -60] },
  });
  expect(amountsOf((await call('invoices.list', { totals: true })).due)).toEqual(['2600 EUR']);
  expect(amountsOf((await call('invoices.list', { totals: true, query: late.invoiceNumber })).due)).toEqual([
    '2000 EUR',
  ]);

  await call('timesheets.generateInvoices', { id: 1 });
  expect(amountsOf((await call('figures.customer', { id: 'lumen' })).drafted)).toEqual(['15210 EUR']);
  expect(amountsOf((await call('figures.customer', { id: 'lumen' })).unbilled)).toEqual(['200 EUR']);
});

it('gives the figures of a supplier, a consultant and an account', async () => {
  const { call, issue } = await firmAtWork();
  await call('supplierPayments.create', { user: 'okapi', amount: 300, date: '2026-11-20' });
  await call('expenses.create', { amount: 50 });
  await call('revenues.create', { invoice: (await issue(1000, '2026-11-01', '2026-12-01')).id, amount: 1200 });

  const supplier = await call('figures.provider', { id: 'okapi' });
  expect(supplier).toMatchObject({ activeAgreements: 1, lastPaid: '2026-11-20', paid: { total: 300 } });
  expect(amountsOf(supplier.work)).toEqual(['10140 EUR']);
  const consultant = await call('figures.consultant', { id: 'claire' });
  expect([consultant.days.slice(-2), consultant.totalDays, consultant.drafts]).toEqual([[19.5, 0], 19.5, 1]);
  const account = await call('figures.account', { id: 1 });
  expect([account.inThisMonth, account.outThisMonth, account.balances.slice(-3)]).toEqual([1200, 50, [0, -300, 850]]);
});

it('finds a number that is typed without its zeros, and counts each write', async () => {
  const { call, issue } = await firmAtWork();
  const { latest } = await call('session.changes', {});
  await issue(1, '2026-11-01', '2026-12-01');
  expect((await call('session.changes', {})).latest).toBeGreaterThan(latest);
  for (const query of ['INV-1', 'inv 01', 'inv1', 'INV-00001'])
    expect(await call('search.records', { query })).toMatchObject([{ kind: 'invoice', label: 'INV-00001' }]);
  expect(await call('search.records', { query: 'INV-2' })).toEqual([]);
});
