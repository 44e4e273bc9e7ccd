/** The books as the manual describes them, in whole minor units, with none of the product's code. */

const PRECISION = { EUR: 2, JPY: 0, TND: 3 };

/** `a × b ÷ c`, half away from zero. */
export function scale(a, b, c) {
  const [top, bottom] = [BigInt(a) * BigInt(b), BigInt(c)];
  const sign = top < 0n !== bottom < 0n ? -1n : 1n;
  const abs = (value) => (value < 0n ? -value : value);
  return Number((sign * (2n * abs(top) + abs(bottom))) / (2n * abs(bottom)));
}

export const total = (things, pick) => things.reduce((sum, thing) => sum + pick(thing), 0);
export const major = (minor, currency = 'EUR') => minor / 10 ** PRECISION[currency] + 0;
export const minorOf = (amount, currency = 'EUR') => Math.round(amount * 10 ** PRECISION[currency]);

export class Model {
  today = '2026-01-05';
  /** In thousandths. */
  rates = { EUR: 1000, JPY: 163_400, TND: 3371 };
  accounts = ['EUR', 'EUR', 'JPY', 'TND'].map((currency, index) => ({ id: index + 1, currency }));
  invoices = [];
  /** `amount` is in its own currency, `booked` in its account's and `home` in euros. */
  revenues = [];
  payments = [];
  transfers = [];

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

  totalOf({ lines, discountPercent }) {
    const net = (rate) => total(lines, (line) => (line.rate === rate ? line.price * line.quantity : 0));
    const gross = total(
      [...new Set(lines.map(({ rate }) => rate))],
      (rate) => net(rate) + scale(net(rate), rate * 10, 1000),
    );
    return gross - scale(gross, discountPercent, 100);
  }

  paid(invoice) {
    return total(this.revenues, (revenue) => (revenue.invoice === invoice ? revenue.amount : 0));
  }

  /** Below zero, it is overpaid. */
  owed(invoice) {
    return this.totalOf(invoice) - invoice.credited - this.paid(invoice) - invoice.remainder - invoice.loss;
  }

  stands(invoice) {
    return invoice.issued && invoice.credited < this.totalOf(invoice);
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
