import { expect, it } from 'vitest';
import { dollar } from '../../../support/money.ts';
import { openBank } from './bank.ts';

const both = [{ invoice: 'INV-00001' }, { invoice: 'INV-00002' }];

async function twoInvoicesLessAFee() {
  const bank = await openBank();
  await bank.bill(15210);
  await bank.bill(7800);
  await bank.bankSays('2026-11-27,22985.00,VIR LUMEN');
  return bank;
}

it('settles several invoices less a bank fee, and undoes all of it', async () => {
  const bank = await twoInvoicesLessAFee();
  expect((await bank.refusal('statements.match', { id: 1, invoices: both })).detail).toContain('25');
  expect(await bank.call('statements.match', { id: 1, invoices: both, fee: 25 })).toMatchObject({ matched: true });
  expect(await bank.booked()).toEqual([15210, 7800, -25]);
  expect((await bank.call('accounts.get', { id: 1 })).balance).toBe(22985);
  expect((await bank.refusal('statements.match', { id: 1, expense: true })).code).toBe('already-matched');

  expect(await bank.call('statements.unmatch', { id: 1 })).toMatchObject({ matched: false, movements: [] });
  expect([await bank.booked(), await bank.due(1)]).toEqual([[], 15210]);
  expect((await bank.call('statements.unmatch', { id: 1 })).notices).toMatchObject([{ code: 'unchanged' }]);
});

it('leaves, on undo, what was only linked and what has been edited since', async () => {
  const bank = await twoInvoicesLessAFee();
  await bank.call('revenues.create', { invoice: 1 });
  await bank.call('statements.match', { id: 1, transactions: [1], invoices: both.slice(1), fee: 25 });
  await bank.call('expenses.update', { id: 1, notes: 'Receipt filed' });
  expect((await bank.call('statements.unmatch', { id: 1 })).notices).toMatchObject([{ code: 'kept-edited' }]);
  expect(await bank.booked()).toEqual([15210, -25]);
});

it('opens again when a movement is changed, moved or deleted, for what is then missing', async () => {
  const bank = await twoInvoicesLessAFee();
  await bank.call('statements.match', { id: 1, invoices: both, fee: 25 });
  const savings = await bank.openSavings();
  const missing = async () => {
    const { total } = await bank.call('statements.list', { status: 'unmatched' });
    return [total, (await bank.line(1)).unmatchedAmount];
  };
  await bank.call('expenses.update', { id: 1, amount: 20 });
  expect(await missing()).toEqual([1, -5]);
  await bank.call('expenses.update', { id: 1, amount: 25, account: savings });
  expect(await missing()).toEqual([1, -25]);
  await bank.call('expenses.update', { id: 1, account: 1 });
  expect(await missing()).toEqual([0, 0]);
  await bank.call('revenues.delete', { id: 2 });
  expect(await missing()).toEqual([1, 7800]);

  expect(await bank.auto()).toEqual([]);
  await bank.call('statements.match', { id: 1, ...(await bank.line(1)).proposals[0].match });
  expect([await missing(), await bank.due(2)]).toEqual([[0, 0], 0]);
});

it('gives a movement to one line only', async () => {
  const bank = await openBank();
  await bank.call('expenses.create', { amount: 4.2, date: '2026-11-12' });
  await bank.bankSays('2026-11-12,-4.20,CB CAFE', '2026-11-12,-4.20,CB CAFE');
  await bank.call('statements.match', { id: 1, transactions: [1] });
  expect((await bank.refusal('statements.match', { id: 2, transactions: [1] })).code).toBe('already-matched');
  expect(await bank.call('statements.movementOptions', { id: 2 })).toEqual([]);
});

it('proposes an expense in the category last used for that payee', async () => {
  const bank = await openBank();
  const rent = await bank.call('categories.create', { name: 'Rent', reference: 'RENT', type: 'debit' });
  await bank.bankSays(
    '2026-10-03,-1150.00,PRLV LOYER OCTOBRE 1026',
    '2026-11-03,-1160.00,PRLV SEPA LOYER NOVEMBRE 1126',
  );
  expect((await bank.line(1)).proposals).toMatchObject([{ summary: 'New expense' }]);
  await bank.call('statements.match', { id: 1, expense: true, category: 'Rent' });
  expect((await bank.line(2)).proposals).toMatchObject([
    { summary: 'New expense in Rent', match: { category: rent.id } },
  ]);
});

it.each([
  ['990.00,INV-00001', 'Pay INV-00001 (Lumen SAS), less a fee of', 0],
  ['400.00,INV-00001', 'Pay INV-00001 (Lumen SAS)', 600],
  ['1300.00,VIR LUMEN', 'Pay INV-00001 + INV-00003 (Lumen SAS)', 0],
  ['1000.00,VIR', 'Pay INV-00001 (Lumen SAS)', 0],
])('proposes for %s what can be accepted as it is', async (line, summary, due) => {
  const bank = await openBank();
  for (const price of [1000, 500, 300]) await bank.bill(price);
  await bank.bankSays(`2026-11-27,${line}`);
  const [proposal] = (await bank.line(1)).proposals;
  expect(proposal.summary).toContain(summary);
  expect((await bank.call('statements.match', { id: 1, ...proposal.match })).matched).toBe(true);
  expect(await bank.due(1)).toBe(due);
});

it('pays an invoice in another currency with what the bank booked', async () => {
  const bank = await openBank();
  await bank.call('currencies.create', {
    name: 'Dollar',
    code: 'USD',
    rate: 1.1,
    precision: 2,
    symbol: '$',
    symbolPosition: 'left',
    decimalMark: '.',
    thousandSeparator: ',',
  });
  await bank.bill(1000, 'lumen', { currency: 'USD' });
  await bank.bankSays('2026-11-27,903.17,INV-00001');
  expect(await bank.auto()).toEqual([]);
  await bank.call('statements.match', { id: 1, ...(await bank.line(1)).proposals[0].match });
  expect([await bank.due(1), await bank.booked()]).toEqual([0, [903.17]]);
});

it('takes a line far short of a foreign invoice as a part payment, and doubts one far above it', async () => {
  const bank = await openBank();
  await bank.call('currencies.create', dollar);
  await bank.bill(1000, 'lumen', { currency: 'USD' });
  await bank.bankSays('2026-11-27,320,INV-00001', '2026-11-28,600,INV-00001');
  const accept = async (id) => bank.call('statements.match', { id, ...(await bank.line(id)).proposals[0].match });
  expect([(await accept(1)).notices, await bank.due(1)]).toMatchObject([[{ code: 'foreign-part' }], 600]);
  expect([(await accept(2)).notices, await bank.due(1)]).toMatchObject([[{ code: 'far-from-rate' }], 0]);
  expect(await bank.booked()).toEqual([320, 600]);
});

it('proposes a quoted bill in another currency, which neither a rule nor --auto takes', async () => {
  const bank = await openBank();
  await bank.call('currencies.create', dollar);
  const services = [{ name: 'Work', quantity: 1, price: 1000, tax: '0%' }];
  await bank.call('bills.create', { supplier: 'okapi', number: 'T-10', date: '2026-11-02', currency: 'USD', services });
  await bank.call('bills.approve', { id: 1 });
  await bank.call('bankRules.create', { contains: 'OKAPI', category: 'Purchases' });
  await bank.bankSays('2026-11-26,-400,OKAPI T-10', '2026-11-27,-412.50,OKAPI T-10', '2026-11-28,-1000,Rent');
  expect(await bank.auto()).toEqual([]);
  expect((await bank.line(3)).proposals).toMatchObject([{ kind: 'expense' }]);
  const dueAfter = async (id) => {
    await bank.call('statements.match', { id, ...(await bank.line(id)).proposals[0].match });
    return (await bank.call('bills.get', { id: 1 })).amountDue;
  };
  expect([await dueAfter(1), await dueAfter(2), await bank.booked()]).toEqual([500, 0, [-400, -412.5]]);
});

it('books an expense with its VAT, which nothing else takes', async () => {
  const bank = await twoInvoicesLessAFee();
  expect((await bank.refusal('statements.match', { id: 1, invoices: both, fee: 25, vat: 4 })).errors).toHaveProperty(
    'vat',
  );
  await bank.bankSays('2026-11-03,-24.00,CB PAPETERIE');
  await bank.call('statements.match', { id: 2, expense: true, vat: 4 });
  expect((await bank.call('expenses.list')).rows).toMatchObject([{ amount: 24, vat: 4 }]);
});
