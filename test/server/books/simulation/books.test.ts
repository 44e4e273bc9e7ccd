import { expect, test } from 'vitest';
import { calendarYear, monthsOf } from '../../../../src/domain/periods.ts';
import { InvoiceStatus } from '../../../../src/domain/sales/invoice-status.ts';
import { postgresUrl } from '../../../support/database.ts';
import { openFirmWithAgreement } from '../../../support/firm.ts';
import { expectToAgree, expectVatToAgree } from '../../../support/journal.ts';
import { bankAccount, dinar, nimbus, yen } from '../../../support/money.ts';
import { expectDuesToAgree } from '../ledger/dues.ts';
import { major, minorOf, total } from './arithmetic.ts';
import { checkBills, checkCostsOnce, prepareBills } from './bill-moves.ts';
import { deductionsOfDrafts, leftAt, RATES } from './deposit-model.ts';
import { Model } from './model.ts';
import { firstMove, moves } from './moves.ts';

const CURRENCIES = ['EUR', 'JPY', 'TND'];
const STEPS = 250;
/** A year's journal takes hundreds of round trips to a server. */
const LEDGER_EVERY = postgresUrl ? 25 : 1;
const SEEDS = Number(process.env.COMPTOIR_SIMULATION_SEEDS ?? 8);

async function openWorld(seed) {
  const model = new Model();
  const firm = await openFirmWithAgreement({ today: model.today });
  await firm.call('settings.updateCompanyInfo', { siren: '000111112' });
  await firm.call('contacts.create', nimbus);
  for (const currency of [yen, dinar]) await firm.call('currencies.create', currency);
  for (const [name, currency] of [
    ['Savings', 'EUR'],
    ['Tokyo', 'JPY'],
    ['Tunis', 'TND'],
  ]) {
    await firm.call('accounts.create', bankAccount(name, currency));
  }
  await prepareBills(firm);
  const currency = CURRENCIES[seed % 4] ?? 'EUR';
  const { id } = await firm.call('agreements.create', {
    ...{ customer: 'lumen', inHouse: true, status: 1, currency },
    services: [20, 5.5].map((rate) => ({
      name: `Days at ${rate}`,
      quantity: 10_000,
      salePrice: 100 * rate,
      customerTax: `${rate}%`,
    })),
  });
  let state = seed * 7919;
  const between = (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  };
  const attempt = async (isAllowed, name, input) => {
    if (isAllowed) return firm.call(name, input);
    expect([400, 422]).toContain((await firm.refusal(name, input)).status);
  };
  return {
    model,
    firm,
    project: { id, currency },
    between,
    attempt,
    pick: (things) => things[between(0, things.length - 1)],
  };
}

async function checkInvoices({ model, firm }) {
  const { rows } = await firm.call('invoices.list', { sort_by: 'id', size: 1000 });
  expect(rows.map((row) => [row.id, row.status, row.total, row.amountDue, row.overpaid, row.writeOff])).toEqual(
    model.invoices.map((invoice) => {
      const owed = model.owed(invoice);
      const amounts = [model.totalOf(invoice), Math.max(owed, 0), Math.max(-owed, 0), invoice.loss + invoice.remainder];
      return [
        invoice.id,
        InvoiceStatus[model.status(invoice)],
        ...amounts.map((minor) => major(minor, invoice.currency)),
      ];
    }),
  );
  expect(rows.filter(({ overpaid, amountPaid }) => overpaid > amountPaid)).toEqual([]);
}

async function checkBanking({ model, firm }) {
  const { rows } = await firm.call('accounts.list');
  expect(rows.map(({ balance }) => balance)).toEqual(
    model.accounts.map((one) => major(model.balance(one), one.currency)),
  );

  const listed = await firm.call('transactions.list', { size: 1, totals: true });
  expect(listed.total).toBe(model.revenues.length + model.payments.length + 2 * model.transfers.length);
  for (const {
    currency: { label },
    amount,
  } of listed.totals) {
    expect(minorOf(amount, label)).toBe(
      total(model.accounts, (one) => (one.currency === label ? model.balance(one) : 0)),
    );
  }
}

async function checkReports({ model, firm }) {
  const cash = (movements, month = '') => total(movements, ({ date, home }) => (date.startsWith(month) ? home : 0));
  const [income, payment] = [cash(model.revenues), cash(model.payments)];
  const counters = await firm.call('dashboard.counters');
  expect([counters.revenue, counters.payment, counters.profit]).toEqual(
    [income, payment, income - payment].map((minor) => major(minor)),
  );

  const report = await firm.call('reports.profit');
  expect([report.income.total, report.payment.total, report.total]).toEqual([
    counters.revenue,
    counters.payment,
    counters.profit,
  ]);
  expect(report.amounts).toEqual(
    report.months.map((month) => major(cash(model.revenues, month) - cash(model.payments, month))),
  );
}

function byCurrency(rows, amountOf) {
  return CURRENCIES.map((code) =>
    total(rows, (row) => (row.currency.label === code ? minorOf(amountOf(row), code) : 0)),
  );
}

async function checkCustomer({ model, firm }) {
  const { credit, accounts } = await firm.call('customerAccounts.statement', { id: 'lumen' });
  expect(byCurrency(credit, (row) => row.amount)).toEqual(CURRENCIES.map((code) => model.credit(code)));
  const due = (code) =>
    total(model.invoices, (one) => (one.issued && one.currency === code ? Math.max(model.owed(one), 0) : 0));
  expect(byCurrency(accounts, (row) => row.closing)).toEqual(CURRENCIES.map((code) => due(code) - model.credit(code)));
}

function depositsLeft({ invoices }, drafted) {
  const issued = invoices.filter((one) => one.isDeposit && one.issued);
  return total(issued, (deposit) => total(RATES, (rate) => leftAt(invoices, deposit, rate, drafted)));
}

async function checkDeposits({ model, firm, project }) {
  const left = depositsLeft(model, deductionsOfDrafts(model.invoices));
  expect((await firm.call('agreements.get', { id: project.id })).depositsLeft).toBe(major(left, project.currency));
}

async function checkLedger({ firm, model }) {
  const journal = await expectToAgree(firm.call, 2026, { isCurrent: true });
  await expectVatToAgree(firm.call, journal, [model.today.slice(0, 7)]);
}

/** Once every credit is refunded and every debt paid, the VAT on receipts is the VAT invoiced: none was counted twice. */
async function checkVatOnceSettled({ model, firm }) {
  for (const invoice of model.invoices.filter(({ issued }) => issued)) {
    const { id, amountDue, overpaid } = await firm.call('corrections.undoWriteOff', { id: invoice.id });
    if (amountDue > 0) await firm.call('revenues.create', { invoice: id });
    else if (overpaid > 0) await firm.call('corrections.refund', { id });
  }
  const vat = async (basis) => minorOf((await firm.call('reports.vat', { basis })).collected.total);
  // Each foreign credit note is converted by itself.
  const slack = total(model.invoices, ({ currency, notes }) => (currency === 'EUR' ? 0 : notes.length));
  expect(Math.abs((await vat('receipts')) - (await vat('invoices')))).toBeLessThanOrEqual(slack);
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  `the books agree with a model after each of ${STEPS} random steps, seed %i`,
  async (seed) => {
    const world = await openWorld(seed);
    for (let step = 0; step < STEPS; step += 1) {
      const move = step === 0 ? firstMove : world.pick(moves);
      try {
        await move(world);
        for (const check of [checkInvoices, checkBanking, checkReports, checkCustomer, checkDeposits, checkBills])
          await check(world);
        if (step % LEDGER_EVERY === 0) await checkLedger(world);
        if (step % 10 === 0) await expectDuesToAgree(world.firm);
      } catch (error) {
        error.message = `Step ${step}, ${move.name}: ${error.message}`;
        throw error;
      }
    }
    const journal = await expectToAgree(world.firm.call, 2026, { isCurrent: false });
    await expectVatToAgree(world.firm.call, journal, monthsOf(calendarYear(2026)));
    if (world.project.currency === 'EUR') expect(journal.of('419100') + depositsLeft(world.model, [])).toBe(0);
    await checkVatOnceSettled(world);
    await checkCostsOnce(world, () => expectToAgree(world.firm.call, 2026, { isCurrent: false }));
    expect((await world.firm.server.check()).faults).toEqual([]);
  },
  120_000,
);
