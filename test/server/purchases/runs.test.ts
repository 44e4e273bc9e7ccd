import { describe, expect, test } from 'vitest';
import { expectToAgree } from '../../support/journal.ts';
import { dollar, nimbus } from '../../support/money.ts';
import { csvFile, ibanOf, openBuyingFirm } from '../../support/purchases.ts';
import { expectValidPain } from '../../support/sepa.ts';

const longName = 'Société d’Hébergement Œuvrant à l’Échelle & Compagnie des Très Longues Dénominations';

/** Okapi is owed 12,168 less a credit note of 120, Nimbus 240, and Léo 6.36 twice. */
async function owing() {
  const firm = await openBuyingFirm();
  const { call, approved } = firm;
  await call('contacts.create', {
    ...nimbus,
    company: longName,
    registration: '111222337',
    iban: ibanOf(2),
    city: 'Évry',
    country: 'FR',
  });
  await approved();
  await approved({ number: 'A-1', kind: 'credit', days: 1, price: 100 });
  await approved({ supplier: 'nimbus', number: 'N°7/é', days: 1, price: 200, duedate: '2027-02-01' });
  await firm.signInAs('ROLE_CONSULTANT', 'leo');
  await call('users.update', { id: 'leo', iban: ibanOf(3) });
  for (const date of ['2026-11-03', '2026-11-04'])
    await call('claims.approve', { id: (await call('claims.create', { consultant: 'leo', date, km: 10 })).id });
  return {
    ...firm,
    xml: async (id) => Buffer.from((await call('paymentRuns.export', { id })).bytes).toString(),
    balance: async () => (await call('accounts.get', { id: 1 })).balance,
    bank: (...lines) =>
      call('statements.import', { file: csvFile('date;amount;label', ...lines.map((line) => `2026-12-02;${line}`)) }),
    async expectSettled() {
      expect((await call('reports.payables', { asOf: '2026-12-31' })).rows).toEqual([]);
      expect((await call('statements.list', { status: 'unmatched' })).rows).toEqual([]);
      const { of } = await expectToAgree(call, 2026, { isCurrent: true });
      expect(['401000', '421100', '445640', '445660'].map(of)).toEqual([0, 0, 0, 204_800]);
      expect((await firm.server.check()).faults).toEqual([]);
    },
  };
}

describe('a run', () => {
  test('pays bills and claims net of credit notes, books nothing, and is the same file each time', async () => {
    const { call, xml, balance, expectSettled } = await owing();
    const run = await call('paymentRuns.create');
    expect(run.transfers.map(({ label, amount }) => [label, amount])).toEqual([
      ['NDF-1, NDF-2', 12.72],
      ['F-11', 12_048],
      ['N°7/é', 240],
    ]);
    const file = await xml(run.id);
    await expectValidPain(file);
    expect(file).toContain("<Nm>Societe d'Hebergement OEuvrant a l'Echelle + Compagnie des Tres Longue</Nm>");
    expect(await balance()).toBe(0);
    await call('contacts.update', { id: 'okapi', company: 'Renamed', iban: ibanOf(9) });
    expect(await call('paymentRuns.confirm', { id: run.id })).toMatchObject({ status: 'paid', pending: 0 });
    expect([await xml(run.id), await balance()]).toEqual([file, -12_300.72]);
    await expectSettled();
  });

  test('holds what it pays, until it is cancelled', async () => {
    const { call, refusal, get } = await owing();
    const { id, total } = await call('paymentRuns.create', { dueBy: '2026-12-31' });
    expect(total).toBe(12_060.72);
    for (const [name, input] of [
      ['bills.pay', {}],
      ['bills.refuse', { reason: 'No' }],
      ['bills.update', { iban: ibanOf(8) }],
      ['claims.pay', {}],
      ['claims.return', {}],
    ])
      expect((await refusal(name, { id: 1, ...input })).code, name).toBe('in-run');
    expect((await call('paymentRuns.create')).total).toBe(240);
    await call('paymentRuns.cancel', { id });
    expect([(await get(1)).amountDue, (await get(2)).amountDue]).toEqual([12_168, 120]);
    expect((await refusal('paymentRuns.confirm', { id })).code).toBe('run-cancelled');
    expect((await call('paymentRuns.create')).total).toBe(total);
  });

  test('that races another leaves it nothing', async () => {
    const { send } = await owing();
    const answers = await Promise.all(Array.from({ length: 4 }, () => send('paymentRuns.create', {})));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 422, 422, 422]);
  });

  test('leaves out a new IBAN, a missing one and dollars, and says why', async () => {
    const { call, refusal, approved } = await openBuyingFirm();
    await call('currencies.create', dollar);
    await call('contacts.create', nimbus);
    const { id } = await approved({ iban: ibanOf(5) });
    await approved({ number: 'F-12', currency: 'USD' });
    await approved({ supplier: 'nimbus' });
    expect((await refusal('paymentRuns.create')).detail).toMatch(/confirm-iban 1\n.*not in euros.*\n.*no IBAN/);
    await call('bills.confirmIban', { id });
    await call('bills.update', { id, iban: ibanOf(6) });
    expect((await refusal('paymentRuns.create')).code).toBe('nothing-to-pay');
    await call('bills.confirmIban', { id });
    expect((await call('paymentRuns.create')).transfers).toMatchObject([{ iban: ibanOf(6) }]);
  });

  test('needs an account whose number is its IBAN', async () => {
    const { call, refusal } = await owing();
    await call('accounts.update', { id: 1, number: '0001' });
    expect((await refusal('paymentRuns.create')).code).toBe('no-iban');
  });
});

describe.each([false, true])('the bank, with the run confirmed before: %s', (isConfirmed) => {
  async function sent() {
    const firm = await owing();
    const run = await firm.call('paymentRuns.create');
    if (isConfirmed) await firm.call('paymentRuns.confirm', { id: run.id });
    return { ...firm, run };
  }

  test('settles it with one line, which can be undone', async () => {
    const { call, refusal, bank, balance, expectSettled, run } = await sent();
    await bank('-12300,72;REMISE VIREMENTS SEPA');
    expect((await call('statements.autoMatch')).left).toBe(0);
    await expectSettled();
    await call('statements.unmatch', { id: 1 });
    expect(await balance()).toBe(isConfirmed ? -12_300.72 : 0);
    expect((await refusal('paymentRuns.create')).code).toBe('nothing-to-pay');
    await call('statements.match', { id: 1, run: run.id });
    await expectSettled();
  });

  test('settles it with a line for each transfer', async () => {
    const { call, bank, expectSettled, run } = await sent();
    await bank('-12048;VIR SEPA OKAPI EURL', `-240;VIR ${run.reference}-T3`, '-12,72;VIR LEO TEST FRAIS');
    expect((await call('statements.autoMatch')).left).toBe(0);
    await expectSettled();
  });
});

test('the bank pays a bill outside any run, and no rule books it as an expense', async () => {
  const { call, bill, get } = await openBuyingFirm();
  await call('bankRules.create', { contains: 'Okapi', category: 'COSTS' });
  const { id } = await bill();
  const lines = ['2026-12-01;-12168;PRLV OKAPI', '2026-12-01;-5000;VIR OKAPI F-11'];
  await call('statements.import', { file: csvFile('date;amount;label', ...lines) });
  expect((await call('statements.autoMatch')).matched).toEqual([]);
  const [proposal] = (await call('statements.get', { id: 2 })).proposals;
  expect(proposal).toMatchObject({ kind: 'debts', summary: expect.stringContaining('Approve and pay F-11') });
  await call('statements.match', { id: 2, ...proposal.match });
  expect(await get(id)).toMatchObject({ status: 'approved', amountDue: 7168 });
});

test.each([
  ['any debit of its amount', 'PRLV URSSAF', false],
  ['a debit that a keyed payment could be', 'VIR OKAPI EURL', true],
])('a run of one transfer is only proposed for %s', async (_, label, isKeyed) => {
  const { call, approved } = await openBuyingFirm();
  await approved();
  await call('paymentRuns.create');
  if (isKeyed) await call('expenses.create', { amount: 12_168 });
  await call('statements.import', { file: csvFile('date;amount;label', `2026-12-01;-12168;${label}`) });
  expect((await call('statements.autoMatch')).matched).toEqual([]);
  expect((await call('statements.get', { id: 1 })).proposals[0].match).toMatchObject({ run: 1 });
});
