import { expect, it } from 'vitest';
import { openBank } from './bank.ts';

it.each(['VIR INV-00001', 'vir inv 00001 merci', 'FACTURE/INV00001/2026', 'VIR SEPA LUMEN'])(
  'pays the invoice of “%s”',
  async (label) => {
    const bank = await openBank();
    await bank.bill(1000);
    await bank.bankSays(`2026-11-27,1000.00,${label}`);
    expect(await bank.auto({ dryRun: true })).toEqual([1]);
    expect(await bank.due(1)).toBe(1000);
    expect(await bank.auto()).toEqual([1]);
    expect(await bank.auto()).toEqual([]);
    expect((await bank.call('revenues.list')).rows).toMatchObject([{ date: '2026-11-27', amount: 1000 }]);
  },
);

it('pays several invoices that the bank quotes', async () => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.bill(500);
  await bank.bankSays('2026-11-27,1500.00,INV-00001 INV-00002');
  await bank.auto();
  expect([await bank.due(1), await bank.due(2)]).toEqual([0, 0]);
});

it.each([
  ['in full', 1000, '2026-12-01', 'VIR INV-00001'],
  ['weeks late', 1000, '2027-02-01', 'VIR INV-00001'],
  ['in part', 400, '2026-12-01', 'VIR INV-00001'],
  ['as the first of two halves', 500, '2026-11-28', 'VIR INV-00001'],
  ['with no reference', 1000, '2026-11-28', 'VIR RECU'],
])('links a payment that was entered %s, and never books it again', async (_, amount, date, label) => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.call('revenues.create', { invoice: 1, amount, date });
  await bank.bankSays(`2026-11-27,${amount}.00,${label}`);
  expect(await bank.auto()).toEqual([1]);
  expect(await bank.booked()).toEqual([amount]);
});

it('does not take last month’s payment for this month’s', async () => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.bill(1000);
  await bank.call('revenues.create', { invoice: 1, date: '2026-11-03' });
  await bank.bankSays('2026-11-27,1000.00,LUMEN INV-00002');
  await bank.auto();
  expect(await bank.booked()).toEqual([1000, 1000]);
});

const doubtful = {
  'two open invoices of the same amount': async (bank) => {
    await bank.bill(1000);
    return ['2026-11-27,1000.00,VIR LUMEN SAS'];
  },
  'the amount alone': () => ['2026-11-27,1000.00,VIR RECU'],
  'a longer number': () => ['2026-11-27,1000.00,INV-000012'],
  'two lines for one invoice': () => ['2026-11-26,1000.00,INV-00001', '2026-11-27,1000.00,INV-00001'],
  'a part payment': () => ['2026-11-27,400.00,INV-00001'],
  'a bank fee': () => ['2026-11-27,990.00,INV-00001'],
  'a payment from before the invoice': () => ['2026-10-27,1000.00,VIR LUMEN'],
  'an expense': () => ['2026-11-27,-1000.00,LUMEN INV-00001'],
  'a second payment of a paid invoice': async (bank) => {
    await bank.bill(1000);
    await bank.call('revenues.create', { invoice: 2, amount: 600, date: '2026-09-01' });
    await bank.call('revenues.create', {
      invoice: 2,
      amount: 400,
      date: '2026-09-01',
      account: await bank.openSavings(),
    });
    return ['2026-11-27,1000.00,LUMEN INV-00002'];
  },
  'a payment that was entered on another of the customer’s invoices': async (bank) => {
    await bank.bill(1000);
    await bank.call('revenues.create', { invoice: 2, date: '2026-12-01' });
    return ['2026-11-27,1000.00,LUMEN INV-00001'];
  },
  'another customer’s payment of the same amount': async (bank) => {
    await bank.bill(1000, 'heron');
    await bank.call('revenues.create', { invoice: 2, date: '2026-11-27' });
    return ['2026-11-27,1000.00,VIR LUMEN'];
  },
  'last month’s rent': async (bank) => {
    await bank.call('expenses.create', { amount: 900, date: '2026-10-27' });
    return ['2026-11-27,-900.00,LOYER'];
  },
};

it.each(Object.keys(doubtful))('leaves %s to a person', async (name) => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.bankSays(...(await doubtful[name](bank)));
  const before = await bank.booked();
  expect(await bank.auto()).toEqual([]);
  expect(await bank.booked()).toEqual(before);
});

it('leaves a payment of a locked month, says so and goes on', async () => {
  const bank = await openBank();
  await bank.bill(1000, 'lumen', { issuedate: '2026-10-01' });
  await bank.bill(500);
  await bank.bankSays('2026-10-20,1000.00,INV-00001', '2026-11-20,500.00,INV-00002');
  await bank.call('month.lock', { month: '2026-10' });
  expect(await bank.call('statements.autoMatch')).toMatchObject({
    matched: [{ id: 2 }],
    left: 1,
    notices: [{ code: 'month-locked' }],
  });
});

it('does not redo a match that was undone, or whose payment was deleted', async () => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.bill(500);
  await bank.bankSays('2026-11-20,1000.00,INV-00001', '2026-11-20,500.00,INV-00002');
  await bank.auto();
  await bank.call('statements.unmatch', { id: 1 });
  await bank.call('revenues.delete', { id: 2 });
  expect(await bank.call('statements.autoMatch')).toMatchObject({
    matched: [],
    left: 2,
    notices: [{ code: 'matched-before' }],
  });
});
