import { expect, test } from 'vitest';
import { openFirmWithAgreement } from '../../support/firm.ts';

async function withInvoice() {
  const firm = await openFirmWithAgreement();
  await firm.issued();
  const state = async (id = 1) => {
    const { status, amountDue, overpaid, writeOff } = await firm.call('invoices.get', { id });
    return { status, amountDue, overpaid, writeOff, balance: (await firm.call('accounts.get', { id: 1 })).balance };
  };
  return { ...firm, state };
}

test('a payment moves the amount due, the status and the balance, and deleting it restores them', async () => {
  const { call, state } = await withInvoice();
  const before = await state();
  const { id } = await call('revenues.create', { invoice: 1, amount: 5000, date: '2026-11-15' });
  expect(await state()).toMatchObject({ status: 3, amountDue: 10_210, balance: 5000 });
  await call('revenues.update', { ...(await call('revenues.get', { id })), amount: 15_210 });
  expect(await state()).toMatchObject({ status: 4, amountDue: 0, balance: 15_210 });
  await call('revenues.delete', { id });
  expect(await state()).toEqual(before);
  const { history } = await call('invoices.get', { id: 1 });
  expect(history.map(({ event }) => event)).toEqual([
    'created',
    'issued',
    'payment-added',
    'payment-changed',
    'payment-deleted',
  ]);
});

test('more than is due needs overpay, and a draft takes nothing', async () => {
  const { call, draft, refusal, state } = await withInvoice();
  expect(await refusal('revenues.create', { invoice: 1, amount: 15_210.01 })).toMatchObject({
    status: 422,
    code: 'overpayment',
  });
  expect(await refusal('revenues.create', { invoice: (await draft()).id, amount: 1 })).toMatchObject({
    status: 422,
    code: 'not-issued',
  });
  for (const amount of [0, -1, 1.005])
    expect((await refusal('revenues.create', { invoice: 1, amount })).errors).toHaveProperty('amount');
  await call('revenues.create', { invoice: 1, amount: 16_000, overpay: true });
  expect(await state()).toMatchObject({ status: 4, amountDue: 0, overpaid: 790 });
  expect((await refusal('revenues.create', { invoice: 1 })).code).toBe('overpayment');
});

test('marking paid gives up less than 1, until a payment changes', async () => {
  const { call, refusal, state } = await withInvoice();
  const { id } = await call('revenues.create', { invoice: 1, amount: 15_209 });
  expect((await refusal('invoices.markPaid', { id: 1 })).status).toBe(422);
  await call('revenues.update', { id, amount: 15_209.5 });
  await call('invoices.markPaid', { id: 1 });
  expect(await state()).toMatchObject({ status: 4, amountDue: 0, writeOff: 0.5, balance: 15_209.5 });
  expect((await call('invoices.markPaid', { id: 1 })).notices[0].code).toBe('unchanged');
  await call('revenues.update', { id, amount: 15_000 });
  expect(await state()).toMatchObject({ status: 3, amountDue: 210, writeOff: 0 });
});

test('a payment can move to another invoice of the customer', async () => {
  const { call, issued, state } = await withInvoice();
  await issued();
  const { id } = await call('revenues.create', { invoice: 1 });
  await call('revenues.update', { id, invoice: 2 });
  expect([await state(1), await state(2)]).toMatchObject([
    { status: 1, amountDue: 15_210 },
    { status: 4, balance: 15_210 },
  ]);
});
