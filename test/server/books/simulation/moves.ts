import { expect } from 'vitest';
import { major, minorOf, scale, total } from './arithmetic.ts';
import { billMoves } from './bill-moves.ts';
import { creditMoves } from './credit-moves.ts';
import { creditedAt, heldBy, leftAt, netAt, RATES, sumAt } from './deposit-model.ts';

/**
 * Each move picks its subject, has the model say whether it is allowed, makes the call and updates the model.
 * `attempt` fails the test unless the server agrees, and answers nothing when the call was refused.
 */

const CURRENCIES = ['EUR', 'JPY', 'TND'];
const PAYEES = { expenses: {}, supplierPayments: { user: 'okapi' }, vendorPayments: { user: 'nimbus', agreement: 1 } };

const remove = (things, thing) => things.splice(things.indexOf(thing), 1);
const later = (day, count) => new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);
const recent = ({ model, pick }) => pick(model.invoices.slice(-6));

function randomTerms({ between, pick }, { currency, deducts }) {
  const lines = Array.from({ length: between(1, 3) }, (_, index) => {
    return { name: `Line ${index}`, quantity: between(1, 5), price: between(50, 90_000), rate: pick(RATES) };
  });
  const discountPercent = deducts ? 0 : pick([0, 0, 3, 17]);
  const services = lines.map(({ rate, price, ...line }) => ({
    ...line,
    price: major(price, currency),
    tax: `${rate}%`,
  }));
  return [
    { lines, discountPercent },
    { services, discountType: 2, discountValue: discountPercent },
  ];
}

async function addDraft(world, invoice) {
  const blank = { issued: false, credited: 0, remainder: 0, loss: 0, notes: [], deductions: [] };
  world.model.invoices.push(Object.assign(invoice, blank));
  if (world.between(0, 3) > 0) await issue(world, invoice);
}

async function draft(world, { agreement = 1, currency = world.pick(CURRENCIES), deducts = false } = {}) {
  const { model, attempt, between } = world;
  const [terms, fields] = randomTerms(world, { currency, deducts });
  const duedate = later(model.today, between(0, 4));
  const { id } = await attempt(true, 'invoices.create', { customer: 'lumen', agreement, currency, duedate, ...fields });
  await addDraft(world, { id, currency, duedate, deducts, ...terms });
}

function draftOnProject(world) {
  return draft(world, { agreement: world.project.id, currency: world.project.currency, deducts: true });
}

/** The server says how it splits between the project's rates. */
async function takeDeposit(world) {
  const { model, project, attempt, between } = world;
  const { currency } = project;
  const [amount, duedate] = [between(500, 400_000), later(model.today, between(0, 4))];
  const made = await attempt(true, 'agreements.deposit', { id: project.id, amount: major(amount, currency), duedate });
  const lines = made.services.map(({ name, net, tax }) => ({
    name,
    quantity: 1,
    price: minorOf(net, currency),
    rate: tax.value2,
  }));
  expect(total(lines, ({ price }) => price)).toBe(amount);
  await addDraft(world, { id: made.id, currency, duedate, isDeposit: true, lines, discountPercent: 0 });
}

async function issue(world, invoice = recent(world)) {
  await world.attempt(true, 'invoices.markSent', { id: invoice.id });
  if (invoice.issued) return;
  Object.assign(invoice, {
    issued: true,
    deductions: world.model.deductions(invoice),
    home: world.model.convert(world.model.totalOf(invoice), invoice.currency, 'EUR'),
  });
}

async function editDraft(world, invoice = recent(world)) {
  const [terms, fields] = randomTerms(world, invoice);
  // A deposit takes no discount, and the project sells nothing at 0%.
  const fits = !invoice.isDeposit || (terms.discountPercent === 0 && netAt(terms, 0) === 0);
  if (await world.attempt(!invoice.issued && fits, 'invoices.update', { id: invoice.id, ...fields }))
    Object.assign(invoice, terms);
}

async function deleteDraft(world, invoice = recent(world)) {
  if (world.model.invoices.length < 2) return;
  if (await world.attempt(!invoice.issued, 'invoices.delete', { id: invoice.id }))
    remove(world.model.invoices, invoice);
}

async function pay(world, invoice = recent(world)) {
  const { model, attempt, pick, between } = world;
  const owed = model.owed(invoice);
  const amount = Math.max(
    pick([owed, owed - between(1, 60), between(1, Math.max(owed, 1)), owed + between(1, 900)]),
    1,
  );
  const [account, overpay] = [pick(model.accounts), pick([true, false])];
  const booked = account.currency !== invoice.currency && pick([true, false]) ? between(1, 500_000) : undefined;
  const made = await attempt(model.stands(invoice) && (amount <= owed || overpay), 'revenues.create', {
    invoice: invoice.id,
    amount: major(amount, invoice.currency),
    accountAmount: booked && major(booked, account.currency),
    account: account.id,
    overpay,
  });
  if (!made) return;
  model.revenues.push({ id: made.id, invoice, ...model.book(amount, invoice.currency, account, booked) });
  model.trimWriteOffs(invoice);
}

async function editRevenue({ model, attempt, pick, between }, revenue = pick(model.revenues.slice(-8))) {
  if (!revenue || revenue.amount < 0) return;
  const { id, invoice, currency } = revenue;
  const amount = between(1, revenue.amount + 500);
  const rise = amount - revenue.amount;
  const fitsInvoice = () =>
    rise > 0 ? rise <= model.owed(invoice) + invoice.remainder : model.mayLose(invoice, -rise);
  const isAllowed = invoice ? fitsInvoice() : -rise <= model.left(revenue);
  if (!(await attempt(isAllowed, 'revenues.update', { id, amount: major(amount, currency) })) || rise === 0) return;
  Object.assign(revenue, model.rebook(revenue, amount));
  if (invoice) invoice.remainder = 0;
}

async function deleteRevenue({ model, attempt, pick }, revenue = pick(model.revenues.slice(-8))) {
  if (!revenue) return;
  const { id, invoice, amount } = revenue;
  const isAllowed = invoice ? model.mayLose(invoice, amount) : model.left(revenue) === amount;
  if (!(await attempt(isAllowed, 'revenues.delete', { id }))) return;
  remove(model.revenues, revenue);
  if (!invoice) return;
  invoice.remainder = 0;
  model.trimWriteOffs(invoice);
}

async function refund(world, invoice = recent(world)) {
  const { model, attempt, pick, between } = world;
  const overpaid = Math.max(-model.owed(invoice), 0);
  const [amount, account] = [
    Math.max(pick([overpaid, between(1, overpaid + 1), overpaid + 1]), 1),
    pick(model.accounts),
  ];
  const input = { id: invoice.id, amount: major(amount, invoice.currency), account: account.id };
  const made = await attempt(amount <= overpaid, 'corrections.refund', input);
  if (made) model.revenues.push({ id: made.id, invoice, ...model.book(-amount, invoice.currency, account) });
}

async function writeOff(world, invoice = recent(world)) {
  const { model, attempt, between } = world;
  const owed = model.owed(invoice);
  const amount = between(1, Math.max(owed, 0) + 50);
  const input = { id: invoice.id, amount: major(amount, invoice.currency), reason: 'Lost' };
  if (await attempt(model.stands(invoice) && amount <= owed, 'corrections.writeOff', input)) invoice.loss += amount;
}

async function undoWriteOff(world, invoice = recent(world)) {
  await world.attempt(true, 'corrections.undoWriteOff', { id: invoice.id });
  Object.assign(invoice, { remainder: 0, loss: 0 });
}

async function markPaid(world, invoice = recent(world)) {
  const due = Math.max(world.model.owed(invoice), 0);
  const isAllowed = world.model.stands(invoice) && major(due, invoice.currency) < 1;
  if (await world.attempt(isAllowed, 'invoices.markPaid', { id: invoice.id })) invoice.remainder += due;
}

/** A cancelled invoice and its credit notes come to nothing, in every base and every VAT. */
async function noteCredit({ model, firm }, invoice, note, lines) {
  invoice.credited += minorOf(note.total, invoice.currency);
  invoice.notes.push({ ...note, lines });
  model.trimWriteOffs(invoice);
  if (model.stands(invoice)) return;
  const shares = invoice.notes.flatMap(({ vatBreakdown }) => vatBreakdown);
  for (const invoiced of (await firm.call('invoices.get', { id: invoice.id })).vatBreakdown) {
    for (const part of ['base', 'vat']) {
      const credited = total(shares, (share) =>
        share.rate === invoiced.rate ? minorOf(share[part], invoice.currency) : 0,
      );
      expect(credited).toBe(minorOf(invoiced[part], invoice.currency));
    }
  }
  const homes = await firm.inDatabase((db) =>
    db.selectFrom('credit_notes').selectAll().where('invoice_id', '=', invoice.id).execute(),
  );
  expect(total(homes, (row) => row.home_total_minor)).toBe(invoice.home);
}

async function credit(world, invoice = recent(world)) {
  const { model, attempt, pick, between } = world;
  const { currency, lines, notes, discountPercent } = invoice;
  const { name, rate } = pick(lines);
  const left = netAt(invoice, rate) - creditedAt(invoice, rate);
  const most = invoice.isDeposit ? leftAt(model.invoices, invoice, rate) : left;
  // Ten at least keeps a discounted credit from rounding to nothing.
  const net = Math.max(pick([most, most + 1, between(1, Math.max(left - 10, 1))]), 10);
  const input = {
    id: invoice.id,
    services: [{ name, price: major(net, currency), tax: invoice.isDeposit ? `${rate}%` : undefined }],
  };
  const note = await attempt(model.stands(invoice) && net <= most, 'corrections.credit', input);
  if (!note) return;
  const asked = Math.min(net, left - sumAt(heldBy(invoice), rate));
  const expected = scale(asked, (1000 + rate * 10) * (100 - discountPercent), 100_000);
  expect(Math.abs(minorOf(note.total, currency) - expected)).toBeLessThanOrEqual(notes.length + 2);
  await noteCredit(world, invoice, note, [{ rate, net }]);
}

async function cancel(world, invoice = recent(world)) {
  const isDeducted = world.model.invoices.flatMap(heldBy).some(({ deposit }) => deposit === invoice);
  const note = await world.attempt(world.model.stands(invoice) && !isDeducted, 'corrections.cancel', {
    id: invoice.id,
  });
  if (!note) return;
  expect(note.total).toBe(major(world.model.totalOf(invoice) - invoice.credited, invoice.currency));
  const rest = RATES.map((rate) => ({ rate, net: netAt(invoice, rate) - creditedAt(invoice, rate) }));
  await noteCredit(world, invoice, note, rest);
}

async function spend({ model, attempt, pick, between }) {
  const [area, currency, account] = [pick(Object.keys(PAYEES)), pick(CURRENCIES), pick(model.accounts)];
  const amount = between(1, 200_000) * pick([1, 1, 1, -1]);
  const input = { ...PAYEES[area], category: 'COSTS', currency, amount: major(amount, currency), account: account.id };
  const { id } = await attempt(true, `${area}.create`, input);
  model.payments.push({ id, area, ...model.book(amount, currency, account) });
}

async function editPayment({ model, attempt, pick, between }, payment = pick(model.payments)) {
  if (!payment || payment.bill) return;
  const [amount, date] = [between(1, 200_000), later(model.today, -between(0, 4))];
  await attempt(true, `${payment.area}.update`, { id: payment.id, amount: major(amount, payment.currency), date });
  Object.assign(payment, model.rebook(payment, amount), { date });
}

async function deletePayment({ model, attempt, pick }, payment = pick(model.payments)) {
  if (payment && (await attempt(true, `${payment.area}.delete`, { id: payment.id }))) remove(model.payments, payment);
}

async function transfer({ model, attempt, pick, between }) {
  const [from, to, amount] = [pick(model.accounts), pick(model.accounts), between(1, pick([20, 300_000]))];
  const booking = model.book(amount, from.currency, to);
  const input = { fromAccount: from.id, toAccount: to.id, amount: major(amount, from.currency) };
  const made = await attempt(from !== to && booking.booked > 0, 'transfers.create', input);
  if (made) model.transfers.push({ id: made.id, from, ...booking });
}

async function editTransfer({ model, attempt, pick, between }, moved = pick(model.transfers)) {
  if (!moved) return;
  const booking = model.rebook(moved, between(1, 300_000));
  const input = { id: moved.id, amount: major(booking.amount, moved.currency) };
  if (await attempt(booking.booked > 0, 'transfers.update', input)) Object.assign(moved, booking);
}

async function deleteTransfer({ model, attempt, pick }, moved = pick(model.transfers)) {
  if (moved && (await attempt(true, 'transfers.delete', { id: moved.id }))) remove(model.transfers, moved);
}

async function changeRate({ model, attempt, pick, between }, currency = pick(['JPY', 'TND'])) {
  model.rates[currency] = scale(model.rates[currency], between(90, 111), 100);
  await attempt(true, 'currencies.update', { id: currency, rate: model.rates[currency] / 1000 });
}

function passDays({ model, firm, between }) {
  model.today = later(model.today, between(1, 5));
  firm.setToday(model.today);
}

export const firstMove = draft;

/** A move that is named twice comes twice as often. */
export const moves = [
  ...[draft, draft, issue, editDraft, deleteDraft],
  ...[pay, pay, pay, pay, editRevenue, deleteRevenue, markPaid],
  ...[credit, credit, credit, cancel, refund, refund, writeOff, writeOff, undoWriteOff],
  ...creditMoves,
  ...billMoves,
  ...[takeDeposit, draftOnProject, draftOnProject],
  ...[spend, spend, editPayment, deletePayment, transfer, editTransfer, deleteTransfer, changeRate, passDays],
];
