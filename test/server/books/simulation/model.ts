import { PRECISION, scale, total } from './arithmetic.ts';
import { deductionsOfDrafts, heldBy, netAt, RATES, sumAt } from './deposit-model.ts';

/** The books as the manual describes them, in whole minor units, with none of the product's code. */
export class Model {
  today = '2026-01-05';
  /** In thousandths. */
  rates = { EUR: 1000, JPY: 163_400, TND: 3371 };
  accounts = ['EUR', 'EUR', 'JPY', 'TND'].map((currency, index) => ({ id: index + 1, currency }));
  invoices = [];
  /** `amount` is in its own currency, `booked` in its account's and `home` in euros. */
  revenues = [];
  /** Credit that an `invoice` took from a `source`: another invoice, or a revenue with none. */
  uses = [];
  payments = [];
  transfers = [];
  bills = [];
  /** Part of a supplier's `credit` note that was set against a `bill`. */
  offsets = [];
  runs = [];

  convert(amount, from, to) {
    return scale(amount, this.rates[to] * 10 ** PRECISION[to], this.rates[from] * 10 ** PRECISION[from]);
  }

  book(amount, currency, account, booked = this.convert(amount, currency, account.currency)) {
    const home = account.currency === 'EUR' ? booked : this.convert(amount, currency, 'EUR');
    return { amount, currency, account, booked, home, date: this.today };
  }

  /** A changed amount keeps the rates of its day. */
  rebook({ amount: before, booked, home }, amount) {
    return { amount, booked: scale(booked, amount, before), home: scale(home, amount, before) };
  }

  /** What it deducted of deposits when it was issued, or would today. */
  deductions(invoice) {
    return invoice.issued
      ? invoice.deductions
      : deductionsOfDrafts(this.invoices).filter(({ draft }) => draft === invoice);
  }

  totalOf(invoice) {
    const deductions = invoice.deducts ? this.deductions(invoice) : [];
    const gross = total(RATES, (rate) => {
      const base = netAt(invoice, rate) - sumAt(deductions, rate);
      return base + scale(base, rate * 10, 1000);
    });
    return gross - scale(gross, invoice.discountPercent, 100);
  }

  paid(invoice) {
    const received = total(this.revenues, (revenue) => (revenue.invoice === invoice ? revenue.amount : 0));
    return received + this.used('invoice', invoice) - this.used('source', invoice);
  }

  used(side, thing) {
    return total(this.uses, (use) => (use[side] === thing ? use.amount : 0));
  }

  /** Of money on account. */
  left(receipt) {
    const refunded = total(this.revenues, ({ refundOf, amount }) => (refundOf === receipt ? amount : 0));
    return receipt.amount + refunded - this.used('source', receipt);
  }

  credit(currency) {
    const own = (things) => things.filter((thing) => thing.currency === currency);
    return (
      total(own(this.invoices), (invoice) => Math.max(-this.owed(invoice), 0)) +
      total(own(this.revenues), (revenue) => (revenue.invoice || revenue.refundOf ? 0 : this.left(revenue)))
    );
  }

  /** Money that was refunded, or passed on to another invoice, must still be there. */
  mayLose(invoice, amount) {
    return this.paid(invoice) >= amount && (this.used('source', invoice) === 0 || this.owed(invoice) + amount <= 0);
  }

  /** Below zero, it is overpaid. */
  owed(invoice) {
    return this.totalOf(invoice) - invoice.credited - this.paid(invoice) - invoice.remainder - invoice.loss;
  }

  stands(invoice) {
    return invoice.issued && (invoice.credited < this.totalOf(invoice) || heldBy(invoice).length > 0);
  }

  /** Only what is unpaid can be written off. */
  trimWriteOffs(invoice) {
    for (const kind of ['remainder', 'loss'])
      invoice[kind] -= Math.min(invoice[kind], Math.max(-this.owed(invoice), 0));
  }

  status(invoice) {
    if (!this.stands(invoice)) return invoice.issued ? 'cancelled' : 'draft';
    if (this.owed(invoice) <= 0) return 'paid';
    if (invoice.duedate < this.today) return 'overdue';
    return this.paid(invoice) > 0 ? 'partialPaid' : 'sent';
  }

  balance(account) {
    const into = (movements) => total(movements, (movement) => (movement.account === account ? movement.booked : 0));
    const sent = total(this.transfers, ({ from, amount }) => (from === account ? amount : 0));
    return into(this.revenues) + into(this.transfers) - into(this.payments) - sent;
  }
}
