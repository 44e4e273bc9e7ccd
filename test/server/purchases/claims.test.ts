import { expect, test } from 'vitest';
import { legalDetails, openFirmWithAgreement } from '../../support/firm.ts';
import { cents, expectToAgree, readJournal } from '../../support/journal.ts';

const month = '2026-11';
const rebilled = { agreement: 1, rebill: true };

async function withConsultant() {
  const firm = await openFirmWithAgreement();
  await firm.call('settings.updateCompanyInfo', legalDetails);
  const leo = await firm.signInAs('ROLE_CONSULTANT', 'leo');
  async function claim(fields) {
    const file = { name: 'receipt.pdf', bytes: Buffer.from('A receipt') };
    const attachment = (await leo.call('files.uploadFile', { file })).fileName;
    return leo.call('claims.create', { date: '2026-11-05', attachment, ...fields });
  }
  const approved = async (fields) => firm.call('claims.approve', { id: (await claim(fields)).id });
  return { ...firm, leo, claim, approved };
}

test('a train and a meal are rebilled once, paid once and counted once', async () => {
  const { call, refusal, approved, server } = await withConsultant();
  const claims = [await approved({ amount: 200, ...rebilled }), await approved({ amount: 55, vat: 5, ...rebilled })];
  for (const _ of [1, 2]) await call('month.bill', { month, issue: true, date: '2026-11-30' });
  expect((await call('invoices.list')).rows).toMatchObject([{ total: 300 }]);
  expect((await call('invoices.get', { id: 1 })).subtotal).toBe(250);

  const figures = async () => ({
    vat: (await call('reports.vat', { year: 2026 })).deductible.total,
    margin: (await call('reports.margin', { year: 2026 })).totals,
  });
  const before = await figures();
  expect(before).toMatchObject({ vat: 5, margin: { sales: 250, cost: 250, margin: 0 } });
  expect((await expectToAgree(call, 2026, { isCurrent: true })).of('421100')).toBe(-25_500);
  for (const { id } of claims) {
    expect((await call('claims.pay', { id })).status).toBe('paid');
    expect((await refusal('claims.pay', { id })).code).toBe('claim-paid');
  }
  expect(await figures()).toEqual(before);
  const { of } = await expectToAgree(call, 2026, { isCurrent: true });
  expect(['421100', '625100', '445660'].map(of)).toEqual([0, 25_000, 500]);
  expect((await server.check()).faults).toEqual([]);
});

test('a rebilled claim stays on its own account when its invoice is cancelled', async () => {
  const { call, approved } = await withConsultant();
  await approved({ amount: 200, ...rebilled });
  await call('month.bill', { month, issue: true, date: '2026-11-30' });
  await call('corrections.credit', { id: 1 });
  const { rows } = await readJournal(call, { year: 2026 });
  const sales = rows.filter(({ CompteNum }) => CompteNum.startsWith('70'));
  expect(sales.map((row) => [row.CompteNum, cents(row.Credit) - cents(row.Debit)])).toEqual([
    ['708000', 20_000],
    ['708000', -20_000],
  ]);
});

test('deleting its draft invoice or its payment frees a claim', async () => {
  const { call, refusal, approved } = await withConsultant();
  const { id } = await approved({ amount: 200, ...rebilled });
  await call('month.bill', { month });
  expect((await refusal('claims.return', { id })).code).toBe('already-invoiced');
  await call('invoices.delete', { id: 1 });
  const { payment } = await call('claims.pay', { id });
  expect((await refusal('expenses.update', { id: payment.value, amount: 10 })).errors).toHaveProperty('amount');
  await call('expenses.delete', { id: payment.value });
  expect(await call('claims.get', { id })).toMatchObject({ status: 'approved', invoice: null, payment: null });
  expect((await call('month.status', { month })).rows.at(-1)).toMatchObject({
    kind: 'claims',
    state: 'ready',
    amount: 200,
  });
});

test('a consultant neither approves, pays nor changes what is approved', async () => {
  const { call, refusal, signInAs, leo, claim } = await withConsultant();
  const { id, attachment } = await claim({ amount: 30 });
  await leo.call('claims.submit', { id });
  for (const name of ['claims.approve', 'claims.pay']) expect((await leo.refusal(name, { id })).status).toBe(403);
  expect((await refusal('claims.pay', { id })).code).toBe('not-approved');
  expect((await leo.call('claims.update', { id, amount: 31 })).status).toBe('draft');
  await call('claims.approve', { id });
  expect((await leo.refusal('claims.update', { id, amount: 310 })).code).toBe('claim-approved');
  const ines = await signInAs('ROLE_CONSULTANT', 'ines');
  expect((await ines.refusal('files.get', { name: attachment })).status).toBeOneOf([403, 404]);
});

test('kilometres keep the rate that they were entered at', async () => {
  const { call, leo } = await withConsultant();
  const { id, amount } = await leo.call('claims.create', { km: 120 });
  expect(amount).toBe(76.32);
  await call('settings.updateClaims', { mileage_rate: 0.5 });
  expect((await leo.call('claims.update', { id, km: 100 })).amount).toBe(63.6);
  expect((await leo.call('claims.create', { km: 100 })).amount).toBe(50);
});

test.each([
  [{ amount: 10, attachment: null }, 'attachment'],
  [{ amount: 10, vat: 10 }, 'vat'],
  [{ amount: 10, km: 10 }, 'amount'],
  [{ amount: 10, rebill: true }, 'agreement'],
  [{}, 'amount'],
])('%j is refused for its %s', async (fields, field) => {
  const { claim } = await withConsultant();
  await expect(claim(fields)).rejects.toHaveProperty(['errors', field]);
});

test('a late receipt leaves a locked month as it was', async () => {
  const { call, approved } = await withConsultant();
  await call('month.lock', { month });
  expect(await approved({ amount: 12, vat: 2 })).toMatchObject({ date: '2026-11-05', bookedOn: '2026-12-01' });
  expect((await call('reports.vat', { start: '2026-11-01', end: '2026-11-30' })).deductible.total).toBe(0);
});

test('claims and salaries have an account each, and an account has one label whatever shares it', async () => {
  const { call, approved } = await withConsultant();
  await approved({ amount: 110 });
  await call('categories.create', { name: 'Parking', reference: 'PARKING', type: 'debit', accountCode: '613200' });
  for (const category of ['FR-SALARIES', 'PARKING', 'FR-RENT', 'FR-TRAVEL'])
    await call('expenses.create', { amount: 1000, date: '2026-11-10', category });
  await call('month.lock', { month });
  await call('categories.update', { id: 'FR-RENT', name: 'Premises' });
  await call('expenses.create', { amount: 1000, date: '2026-12-01', category: 'PARKING' });

  const { rows, of } = await expectToAgree(call, 2026, { isCurrent: true });
  expect(['421000', '421100', '613200'].map(of)).toEqual([100_000, -11_000, 300_000]);
  const labels = (code) => [...new Set(rows.filter((row) => row.CompteNum === code).map((row) => row.CompteLib))];
  expect(['421100', '613200', '625100'].map(labels)).toEqual([
    ['Personnel - Notes de frais'],
    ['Rent'],
    ['Voyages et déplacements'],
  ]);
});
