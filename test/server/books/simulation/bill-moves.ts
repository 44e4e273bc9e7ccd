import { expect } from 'vitest';
import { cents } from '../../../support/journal.ts';
import { ibanOf } from '../../../support/purchases.ts';
import { major, minorOf, scale, total } from './arithmetic.ts';

/** Suppliers' bills and payment runs. See `moves.ts` for how a move works. A credit note's amounts are below zero. */

const recent = ({ model, pick }) => pick(model.bills.slice(-5));

function due(model, bill) {
  const offset = total(model.offsets, (one) =>
    one.bill === bill ? one.amount : one.credit === bill ? -one.amount : 0,
  );
  return bill.net + bill.vat - offset - total(model.payments, (one) => (one.bill === bill ? one.amount : 0));
}

const isPaid = (model, run, bill) => model.payments.some((one) => one.run === run && one.bill === bill);
const waiting = (model, run) => (run.isCancelled ? [] : run.items.filter(({ bill }) => !isPaid(model, run, bill)));
const isInRun = (model, bill) => model.runs.some((run) => waiting(model, run).some((item) => item.bill === bill));

async function receive({ model, attempt, pick, between }) {
  const [supplier, currency, sign] = [
    pick(['okapi', 'nimbus']),
    pick(['EUR', 'EUR', 'EUR', 'JPY']),
    pick([1, 1, 1, -1]),
  ];
  const net = between(100, 300_000);
  const { id } = await attempt(true, 'bills.create', {
    ...{
      supplier,
      currency,
      number: `B${model.bills.length}`,
      kind: sign > 0 ? 'bill' : 'credit',
      goods: pick([true, false]),
    },
    services: [{ name: 'Work', price: major(net, currency), tax: '20%' }],
    category: 'BILLS',
  });
  const bill = {
    id,
    supplier,
    currency,
    net: sign * net,
    vat: sign * scale(net, 20, 100),
    isApproved: pick([true, true, false]),
  };
  Object.assign(bill, {
    homeVat: model.convert(bill.vat, currency, 'EUR'),
    home: model.convert(bill.net + bill.vat, currency, 'EUR'),
  });
  model.bills.push(bill);
  if (bill.isApproved) await attempt(true, 'bills.approve', { id });
}

async function payBill(world, bill = recent(world)) {
  if (!bill) return;
  const { model, attempt, pick, between } = world;
  const left = due(model, bill);
  const [amount, account] = [Math.max(pick([Math.abs(left), between(1, Math.abs(left) + 9)]), 1), pick(model.accounts)];
  const isAllowed = bill.isApproved && !isInRun(model, bill) && amount <= Math.abs(left);
  const paid = await attempt(isAllowed, 'bills.pay', {
    id: bill.id,
    amount: major(amount, bill.currency),
    account: account.id,
  });
  if (paid)
    model.payments.push({ ...paymentOf(paid), bill, ...model.book(Math.sign(left) * amount, bill.currency, account) });
}

function paymentOf({ settlements }) {
  const [{ value, kind }] = settlements.flatMap(({ payment }) => payment ?? []).sort((a, b) => b.value - a.value);
  return { id: value, area: kind === 'expense' ? 'expenses' : `${kind}Payments` };
}

async function refuseBill(world, bill = recent(world)) {
  if (!bill) return;
  const { model, attempt } = world;
  const offsets = model.offsets.filter((one) => one.bill === bill || one.credit === bill);
  const isFree = [bill, ...offsets.map((one) => one.bill)].every((one) => !isInRun(model, one));
  if (
    !(await attempt(isFree && !model.payments.some((one) => one.bill === bill), 'bills.refuse', {
      id: bill.id,
      reason: 'No',
    }))
  )
    return;
  model.offsets = model.offsets.filter((one) => !offsets.includes(one));
  bill.isApproved = false;
}

async function makeRun({ model, attempt }) {
  const open = model.bills.filter((bill) => bill.isApproved && bill.currency === 'EUR' && !isInRun(model, bill));
  const [before, run] = [model.offsets, { items: [] }];
  model.offsets = [...before];
  for (const credit of open.filter(({ net }) => net < 0))
    for (const bill of open.filter(({ supplier, net }) => net > 0 && supplier === credit.supplier)) {
      const amount = Math.min(-due(model, credit), due(model, bill));
      if (amount > 0) model.offsets.push({ bill, credit, amount, run });
    }
  run.items = open.map((bill) => ({ bill, amount: due(model, bill) })).filter(({ amount }) => amount > 0);
  const made = await attempt(run.items.length > 0, 'paymentRuns.create', {});
  if (!made) model.offsets = before;
  else {
    expect(minorOf(made.total)).toBe(total(run.items, ({ amount }) => amount));
    model.runs.push(Object.assign(run, { id: made.id }));
  }
}

async function confirmRun({ model, firm, attempt, pick }, run = pick(model.runs.slice(-2))) {
  if (!run || !(await attempt(!run.isCancelled, 'paymentRuns.confirm', { id: run.id, date: model.today }))) return;
  for (const { bill, amount } of waiting(model, run)) {
    const payment = paymentOf(await firm.call('bills.get', { id: bill.id }));
    model.payments.push({ ...payment, bill, run, ...model.book(amount, 'EUR', model.accounts[0]) });
  }
}

async function cancelRun({ model, attempt, pick }, run = pick(model.runs.slice(-2))) {
  if (!run || run.isCancelled || !(await attempt(waiting(model, run).length > 0, 'paymentRuns.cancel', { id: run.id })))
    return;
  model.offsets = model.offsets.filter((one) => one.run !== run || isPaid(model, run, one.bill));
  run.isCancelled = true;
}

export const billMoves = [receive, receive, receive, payBill, payBill, refuseBill, makeRun, confirmRun, cancelRun];

export async function prepareBills({ call }) {
  await call('categories.create', { name: 'Bills', reference: 'BILLS', type: 'debit', accountCode: '611000' });
  await call('accounts.update', { id: 1, number: ibanOf(0) });
  for (const id of ['okapi', 'nimbus']) await call('contacts.update', { id, iban: ibanOf(1) });
}

export async function checkBills({ model, firm }) {
  const { rows } = await firm.call('bills.list', { sort_by: 'id', size: 1000 });
  const approved = rows.filter(({ status }) => status === 'approved' || status === 'paid');
  expect(approved.map((row) => [row.id, row.amountDue, row.run !== null])).toEqual(
    model.bills
      .filter(({ isApproved }) => isApproved)
      .map((bill) => [bill.id, major(Math.abs(due(model, bill)), bill.currency), isInRun(model, bill)]),
  );
}

/** Once all is paid, the cost and the VAT are those of the approved bills: no payment or run added to them. */
export async function checkCostsOnce({ model, firm }, readJournal) {
  for (const run of model.runs.filter((one) => waiting(model, one).length > 0))
    await firm.call('paymentRuns.confirm', { id: run.id });
  for (const { id } of (await firm.call('bills.list', { status: 'approved', size: 1000 })).rows)
    await firm.call('bills.pay', { id });
  const approved = model.bills.filter(({ isApproved }) => isApproved);
  const vat = total(approved, ({ homeVat }) => homeVat);
  const { of } = await readJournal();
  expect(['611000', '445660', '445640', '401000'].map(of)).toEqual([
    total(approved, ({ home }) => home) - vat,
    vat,
    0,
    0,
  ]);
  expect(cents((await firm.call('reports.vat')).deductible.total)).toBe(vat);
}
