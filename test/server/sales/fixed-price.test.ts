import { expect, test } from 'vitest';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { openFirmWithProject } from '../../support/deposits.ts';
import { major, minorOf, scale, total } from '../books/simulation/arithmetic.ts';

const STEPS = 30;
const SEEDS = Number(process.env.COMPTOIR_SIMULATION_SEEDS ?? 12);
const PLANS = [[], [100], [40, 60], [33.33, 33.33, 33.34], [7, 13, 17, 19, 21, 23]];

function diceOf(seed) {
  let state = seed * 104_729;
  const between = (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  };
  return { between, pick: (things) => things[between(0, things.length - 1)] };
}

/** Any of these may be refused by the state of things. None may fail otherwise. */
function movesOf(firm, { between, pick }, plan, takesDeposits) {
  const attempt = async (name, input) => {
    const { status, body } = await firm.send(name, input);
    expect(status < 300 || status === 422, `${name}: ${JSON.stringify(body)}`).toBe(true);
  };
  const onOne = (isDraft, act) => async () => {
    const { rows } = await firm.call('invoices.list', { sort_by: 'id', size: 1000 });
    const row = pick(rows.filter(({ status }) => (status === InvoiceStatus.draft) === isDraft));
    if (row) await act(row);
  };
  const issue = onOne(true, ({ id }) => attempt('invoices.markSent', { id }));
  const credit = onOne(false, async (row) => {
    const line = pick((await firm.invoice(row)).services.filter(({ deposit }) => !deposit));
    const price = major(Math.max(1, scale(minorOf(line.net), between(10, 95), 100)));
    await attempt('corrections.credit', { id: row.id, services: [{ name: line.name, price, tax: line.tax }] });
  });
  const milestone = async () => {
    if (plan.length > 0) await attempt('agreements.reach', { id: firm.id, name: `Step ${between(1, plan.length)}` });
    await attempt('month.bill', { month: '2026-11' });
  };
  const deposit = () => attempt('agreements.deposit', { id: firm.id, percent: pick([7.5, 30, 33.33, 50, 100]) });
  return [
    ...[milestone, milestone, milestone, issue, issue, issue, issue, credit, credit],
    () => attempt('agreements.generateInvoices', { id: firm.id }),
    onOne(true, ({ id }) => attempt('invoices.delete', { id })),
    onOne(false, ({ id }) => attempt('corrections.cancel', { id })),
    ...(takesDeposits ? [deposit, deposit] : []),
  ];
}

/** Bills what is left, and issues the drafts in any order. A deposit that came too late is deleted. */
async function finish(firm, { pick }) {
  await firm.send('agreements.generateInvoices', { id: firm.id });
  for (;;) {
    const draft = pick((await firm.call('invoices.list', { status: InvoiceStatus.draft, sort_by: 'id' })).rows);
    if (!draft) return;
    const { status, body } = await firm.send('invoices.markSent', { id: draft.id });
    if (status < 300) continue;
    expect(body.code).toBe('deposit-too-large');
    await firm.call('invoices.delete', { id: draft.id });
  }
}

async function sharesOf(firm, area, sign) {
  const { rows } = await firm.call(`${area}.list`, { size: 1000 });
  const documents = await Promise.all(rows.map(({ id }) => firm.call(`${area}.get`, { id })));
  expect(documents.filter((document) => document.total < 0)).toEqual([]);
  return documents.flatMap(({ vatBreakdown }) =>
    vatBreakdown.map(({ rate, base, vat }) => ({ rate, base: sign * minorOf(base), vat: sign * minorOf(vat) })),
  );
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  'whatever the order of billing, crediting and cancelling, a finished fixed price adds up in net and in VAT, seed %i',
  async (seed) => {
    const dice = diceOf(seed);
    const plan = PLANS[seed % PLANS.length];
    const prices = Array.from({ length: dice.between(1, 3) }, () => ({
      minor: dice.between(100_000, 9_000_000),
      rate: dice.pick([20, 20, 5.5, 10, 0]),
    }));
    const firm = await openFirmWithProject({
      services: prices.map(({ minor, rate }, index) => {
        return { name: `Lot ${index}`, kind: 'fixed', salePrice: major(minor), customerTax: `${rate}%` };
      }),
      milestones: plan.map((percent, index) => ({ name: `Step ${index + 1}`, percent })),
    });
    const moves = movesOf(firm, dice, plan, seed % 3 > 0);
    for (let step = 0; step < STEPS; step += 1) await dice.pick(moves)();
    expect(await firm.faults()).toEqual([]);
    await finish(firm, dice);

    const shares = [...(await sharesOf(firm, 'invoices', 1)), ...(await sharesOf(firm, 'creditNotes', -1))];
    for (const { rate } of prices) {
      const at = (things, key) => total(things, (thing) => (thing.rate === rate ? thing[key] : 0));
      const price = at(prices, 'minor');
      expect([rate, at(shares, 'base'), at(shares, 'vat')]).toEqual([rate, price, scale(price, rate * 10, 1000)]);
    }
    expect(shares.filter(({ rate, base, vat }) => Math.abs(vat - scale(base, rate * 10, 1000)) >= 100)).toEqual([]);
    const price = major(total(prices, ({ minor }) => minor));
    expect(await firm.agreement()).toMatchObject({ billed: price, leftToBill: 0, depositsLeft: 0 });
    expect((await firm.call('reports.overview')).netSales.total).toBe(price);
    expect(await firm.faults()).toEqual([]);
  },
  120_000,
);
