import { expect, test } from 'vitest';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { lumen } from '../../support/firm.ts';
import { expectToAgree } from '../../support/journal.ts';
import { openFirmWithDollars } from '../../support/money.ts';
import { httpClient, listeningFirm } from '../../support/served-firm.ts';
import { openBank } from '../books/reconciliation/bank.ts';

async function openBooks() {
  const firm = await openFirmWithDollars();
  const { call } = firm;
  await call('settings.updateCompanyInfo', {
    siren: '000111112',
    tax: 'FR56000111112',
    address: '3 rue Neuve',
    postalCode: '59000',
    city: 'Lille',
  });
  return {
    ...firm,
    /** With 20% VAT on top. */
    bill: (price, fields = {}) => firm.issued({ services: [{ name: 'Work', price, tax: '20%' }], ...fields }),
    receive: (amount, fields = {}) =>
      call('revenues.create', { customer: 'lumen', onAccount: true, amount, ...fields }),
    credit: async () => (await call('contacts.get', { id: 'lumen' })).credit.map(({ amount }) => amount),
    vat: async (start, end) => (await call('reports.vat', { start, end, basis: 'receipts' })).collected.amounts,
    async agrees() {
      expect((await firm.server.check()).faults).toEqual([]);
      return expectToAgree(call, 2026, { isCurrent: true });
    },
  };
}

test('a paid invoice that is cancelled and reissued after its month was locked ends paid', async () => {
  const firm = await openBooks();
  const { call, bill } = firm;
  const first = await bill(10_000, { issuedate: '2026-10-01' });
  await call('revenues.create', { invoice: first.id, date: '2026-10-20' });
  await call('month.lock', { month: '2026-11' });
  const locked = () =>
    Promise.all([
      call('reports.aged', { asOf: '2026-11-30' }),
      call('reports.vat', { start: '2026-10-01', end: '2026-11-30' }),
      call('reports.income'),
      call('transactions.list'),
      firm.balances(),
    ]);
  const before = await locked();
  await call('corrections.cancel', { id: first.id });
  const second = await bill(10_000);
  expect(second.notices).toEqual([
    { code: 'customer-credit', message: 'Lumen SAS has €12,000.00 of credit. To use it: invoice apply INV-00002' },
  ]);
  expect(await firm.credit()).toEqual([12_000]);

  expect(await call('credit.apply', { id: second.id })).toMatchObject({
    status: InvoiceStatus.paid,
    amountPaid: 12_000,
    settledOn: '2026-12-01',
    creditUses: [{ date: '2026-12-01', amount: 12_000, description: 'From INV-00001' }],
  });
  expect(await firm.invoice(first.id)).toMatchObject({ status: InvoiceStatus.cancelled, overpaid: 0 });
  expect((await call('credit.apply', { id: second.id })).notices).toMatchObject([{ code: 'unchanged' }]);
  expect(await locked()).toEqual(before);
  expect(await firm.vat('2026-10-01', '2026-12-31')).toEqual([2000, 0, 0]);
  expect([await firm.credit(), (await call('reports.aged')).rows]).toEqual([[], []]);
  const { rows } = await firm.agrees();
  expect(
    rows
      .filter((row) => row.JournalCode === 'OD' && row.CompteNum === '411000')
      .map((row) => [row.Debit, row.Credit, row.EcritureLet]),
  ).toEqual([
    ['12000,00', '0,00', 'A'],
    ['0,00', '12000,00', 'B'],
  ]);
  firm.setToday('2027-03-01');
  expect((await call('customerAccounts.dueReminders')).rows).toEqual([]);
});

test('money on account is income and bears VAT when it arrives, and is applied oldest first', async () => {
  const firm = await openBooks();
  const { call, receive } = firm;
  const late = await receive(1000, { date: '2026-11-20' });
  const early = await receive(500, { date: '2026-10-05' });
  await receive(300, { currency: 'USD', account: 'Dollars' });
  expect(late).toMatchObject({ invoice: null, onAccount: true, creditLeft: 1000 });
  expect((await call('dashboard.counters')).revenue).toBe(1740);
  expect((await call('dashboard.incomes'))[0]).toMatchObject({ invoiceId: null, amount: 240 });
  const { id } = await firm.bill(1000);

  await call('credit.apply', { id, amount: 600 });
  expect((await firm.invoice(id)).creditUses.map((use) => [use.revenueId, use.amount])).toEqual([
    [early.id, 500],
    [late.id, 100],
  ]);
  expect(await firm.vat('2026-10-01', '2026-12-31')).toEqual([83.33, 166.67, 40]);
  expect(await firm.credit()).toEqual([900, 300]);
  expect(await call('reports.aged', { customer: 'lumen' })).toMatchObject({
    totals: { notDue: 600, credits: -1140, total: -540 },
    onAccount: [{ revenueId: late.id, credits: -900 }, { credits: -240 }],
  });
  expect((await call('reports.aged', { asOf: '2026-10-31' })).totals.total).toBe(-500);
  const { rows } = await firm.agrees();
  expect(rows.filter((row) => row.EcritureLet).map((row) => row.EcritureLet)).toEqual(['A2', 'A2']);
});

test('credit is refused beyond what is due or held, in another currency, and in a locked month', async () => {
  const { call, refusal, receive, bill, draft } = await openBooks();
  const [{ id }, dollars] = [await bill(100), await bill(100, { currency: 'USD' })];
  await receive(50);
  const codeOf = async (input) => (await refusal('credit.apply', input)).code;
  expect(await codeOf({ id, amount: 121 })).toBe('overpayment');
  expect(await codeOf({ id, amount: 51 })).toBe('credit-too-small');
  expect(await codeOf({ id: dollars.id })).toBe('no-credit');
  expect(await codeOf({ id: (await draft()).id })).toBe('not-issued');
  expect((await refusal('revenues.create', { customer: 'lumen', amount: 5 })).errors.invoice).toContain('--on-account');
  expect((await refusal('revenues.create', { invoice: id, onAccount: true })).errors).toHaveProperty('onAccount');
  expect((await refusal('revenues.create', { customer: 'lumen', onAccount: true, amount: -5 })).status).toBe(400);
  await call('month.lock', { month: '2026-12' });
  expect(await codeOf({ id })).toBe('month-locked');
});

test('two invoices that race for one credit share it', async () => {
  const firm = await openBooks();
  const invoices = [await firm.bill(100), await firm.bill(100)];
  await firm.receive(150);
  const paid = await Promise.all(invoices.map(({ id }) => firm.call('credit.apply', { id })));
  expect(paid.map(({ amountPaid }) => amountPaid).sort((a, b) => a - b)).toEqual([30, 120]);
});

test('money that was applied stays until the application is undone', async () => {
  const firm = await openBooks();
  const { call, refusal } = firm;
  await call('contacts.create', { ...lumen, username: 'heron', company: 'Héron' });
  const [source, target] = [await firm.bill(100), await firm.bill(1000)];
  const payment = await call('revenues.create', { invoice: source.id, amount: 200, overpay: true });
  const receipt = await firm.receive(500);
  await call('credit.apply', { id: target.id, amount: 380 });
  for (const [name, input] of [
    ['revenues.delete', { id: payment.id }],
    ['revenues.update', { id: payment.id, amount: 199 }],
    ['revenues.update', { id: payment.id, onAccount: true }],
    ['revenues.update', { id: payment.id, invoice: target.id }],
    ['revenues.delete', { id: receipt.id }],
    ['revenues.update', { id: receipt.id, amount: 299 }],
    ['revenues.update', { id: receipt.id, customer: 'heron' }],
    ['revenues.update', { id: receipt.id, invoice: target.id }],
  ])
    expect(await refusal(name, input)).toMatchObject({
      code: 'credit-used',
      detail: expect.stringContaining('INV-00002'),
    });
  expect((await call('revenues.update', { ...receipt, amount: 300 })).creditLeft).toBe(0);

  expect(await call('credit.undoApply', { id: target.id })).toMatchObject({
    status: InvoiceStatus.sent,
    amountDue: 1200,
  });
  expect(await firm.credit()).toEqual([380]);
  await call('revenues.update', { id: payment.id, onAccount: true });
  expect((await firm.invoice(source.id)).amountDue).toBe(120);
  await call('revenues.update', { id: payment.id, invoice: target.id });
  await call('revenues.delete', { id: receipt.id });
  expect([await firm.credit(), (await firm.invoice(target.id)).amountDue]).toEqual([[], 1000]);
  await firm.agrees();
});

test('undoing is dated today, takes a remainder back, and waits for credit that was passed on', async () => {
  const firm = await openBooks();
  const { call, refusal } = firm;
  const [one, two] = [await firm.bill(100), await firm.bill(100)];
  await firm.receive(119.5);
  await call('credit.apply', { id: one.id });
  await call('invoices.markPaid', { id: one.id });
  firm.setToday('2027-01-10');
  await call('month.lock', { month: '2026-12' });
  expect(await call('credit.undoApply', { id: one.id })).toMatchObject({ amountDue: 120, writeOff: 0 });
  expect(await firm.vat('2026-12-01', '2027-01-31')).toEqual([19.92, 0]);

  await call('credit.apply', { id: one.id });
  await call('corrections.cancel', { id: one.id });
  await call('credit.apply', { id: two.id });
  expect((await refusal('credit.undoApply', { id: one.id })).code).toBe('credit-used');
  await expectToAgree(call, 2027, { isCurrent: true });
});

test('money on account is refunded up to what is left, and its exchange differences are booked', async () => {
  const firm = await openBooks();
  const { call, refusal } = firm;
  const { id } = await firm.receive(1000, { currency: 'USD', account: 'Dollars' });
  await call('currencies.update', { id: 'USD', rate: 1 });
  await call('credit.apply', { id: (await firm.bill(500, { currency: 'USD' })).id });
  expect((await refusal('credit.refund', { id, amount: 401 })).code).toBe('refund-too-large');
  const refund = await call('credit.refund', { id, account: 'Dollars' });
  expect([refund.amount, await firm.balances(), await firm.credit()]).toEqual([-400, [0, 600], []]);
  expect((await refusal('revenues.update', { id: refund.id, amount: -401 })).code).toBe('refund-too-large');
  expect((await refusal('credit.refund', { id: refund.id })).code).toBe('not-on-account');
  const journal = await firm.agrees();
  expect([journal.of('656000'), journal.of('411000')]).toEqual([20_000, 0]);
  await call('revenues.delete', { id: refund.id });
  expect(await firm.credit()).toEqual([400]);
});

test('a customer who has only money on account cannot be deleted', async () => {
  const { call, refusal, receive } = await openBooks();
  await call('contacts.create', { ...lumen, username: 'heron', company: 'Héron' });
  await receive(10, { customer: 'heron' });
  expect((await refusal('contacts.delete', { id: 'heron' })).code).toBe('in-use');
});

test('a bank line goes on account, whole or after its invoice, and unmatching takes it back', async () => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.bankSays('2026-11-27,1500.00,VIR LUMEN', '2026-11-28,700.00,VIR HERON', '2026-11-29,-20.00,FEE');
  await bank.call('statements.match', { id: 1, invoices: [{ invoice: 1 }], onAccount: true });
  expect((await bank.refusal('statements.match', { id: 2, onAccount: true })).errors).toHaveProperty('customer');
  await bank.call('statements.match', { id: 2, onAccount: true, customer: 'heron' });
  expect((await bank.refusal('statements.match', { id: 3, onAccount: true, customer: 'heron' })).code).toBe(
    'not-balanced',
  );
  const held = async () =>
    (await bank.call('revenues.list', { onAccount: true, sort_by: 'id' })).rows.map((row) => [
      row.customer.label,
      row.date,
      row.amount,
    ]);
  expect(await held()).toEqual([
    ['Lumen SAS', '2026-11-27', 500],
    ['Héron Logistique SARL', '2026-11-28', 700],
  ]);
  await bank.call('credit.apply', { id: (await bank.bill(100, 'heron')).id });
  expect((await bank.refusal('statements.unmatch', { id: 2 })).code).toBe('credit-used');
  await bank.call('statements.unmatch', { id: 1 });
  expect(await bank.booked()).toEqual([700]);
});

test('a client over HTTP takes money on account', async () => {
  const { firm, url } = await listeningFirm();
  const made = await httpClient(url, firm.token).call('revenues.create', {
    customer: 'lumen',
    onAccount: true,
    amount: 5,
  });
  expect(made).toMatchObject({ invoice: null, creditLeft: 5 });
});
