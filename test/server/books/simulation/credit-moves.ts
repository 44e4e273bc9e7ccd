import { expect } from 'vitest';
import { major, minorOf, total } from './arithmetic.ts';

/** Money on account, and the use of a customer's credit. See `moves.ts` for how a move works. */

const recent = ({ model, pick }) => pick(model.invoices.slice(-6));
const receipts = (model) => model.revenues.filter(({ invoice, amount }) => !invoice && amount > 0);

async function receive({ model, attempt, pick, between }) {
  const [currency, account, amount] = [pick(['EUR', 'JPY', 'TND']), pick(model.accounts), between(500, 150_000)];
  const input = { customer: 'lumen', onAccount: true, currency, amount: major(amount, currency), account: account.id };
  const { id } = await attempt(true, 'revenues.create', input);
  model.revenues.push({ id, ...model.book(amount, currency, account) });
}

async function refundOnAccount({ model, attempt, pick, between }, receipt = pick(receipts(model).slice(-4))) {
  if (!receipt) return;
  const { id, currency } = receipt;
  const left = model.left(receipt);
  const [amount, account] = [Math.max(pick([left, left + 1, between(1, left)]), 1), pick(model.accounts)];
  const made = await attempt(amount <= left, 'credit.refund', {
    id,
    amount: major(amount, currency),
    account: account.id,
  });
  if (made) model.revenues.push({ id: made.id, refundOf: receipt, ...model.book(-amount, currency, account) });
}

/** The server says which credits it drew on. None may give more than it holds, nor pass an older sum on account. */
async function applyCredit(world, invoice = recent(world)) {
  const { model, attempt, pick, between } = world;
  const [due, held] = [Math.max(model.owed(invoice), 0), model.credit(invoice.currency)];
  const most = Math.min(due, held);
  const amount = pick([undefined, undefined, between(1, Math.max(most, 1)), most + 1]);
  const isAllowed = model.stands(invoice) && (amount === undefined ? due === 0 || held > 0 : amount <= most);
  const known = (await world.firm.call('invoices.get', { id: invoice.id })).creditUses.map(({ id }) => id);
  const answer = await attempt(isAllowed, 'credit.apply', {
    id: invoice.id,
    amount: amount && major(amount, invoice.currency),
  });
  if (!answer) return;
  const fresh = answer.creditUses.filter(({ id }) => !known.includes(id));
  const uses = fresh.map((use) => {
    const source = use.invoice
      ? model.invoices.find(({ id }) => id === use.invoice.value)
      : model.revenues.find(({ id }) => id === use.revenueId);
    return { invoice, source, amount: minorOf(use.amount, invoice.currency) };
  });
  expect(total(uses, (use) => use.amount)).toBe(amount ?? most);
  for (const { source, amount } of uses) {
    expect(source.currency).toBe(invoice.currency);
    expect(amount).toBeLessThanOrEqual(source.lines ? -model.owed(source) : model.left(source));
  }
  model.uses.push(...uses);
  const drawn = uses.map(({ source }) => source).filter(({ lines }) => !lines);
  const older = receipts(model).filter(
    (one) => one.currency === invoice.currency && drawn.some(({ id }) => one.id < id),
  );
  expect(older.filter((one) => model.left(one) > 0)).toEqual([]);
}

async function undoApplied({ model, attempt, pick }, invoice = pick(model.uses)?.invoice) {
  if (!invoice) return;
  const taken = model.used('invoice', invoice);
  if (!(await attempt(model.mayLose(invoice, taken), 'credit.undoApply', { id: invoice.id }))) return;
  model.uses = model.uses.filter((use) => use.invoice !== invoice);
  invoice.remainder = 0;
}

export const creditMoves = [
  receive,
  receive,
  refundOnAccount,
  applyCredit,
  applyCredit,
  applyCredit,
  applyCredit,
  undoApplied,
];
