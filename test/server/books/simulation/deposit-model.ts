import { total } from './arithmetic.ts';

/** Deposits on an agreement that sells time, as the manual describes them. Amounts are before tax. */

export const RATES = [20, 5.5, 0];

export function netAt({ lines }, rate) {
  return total(lines, (line) => (line.rate === rate ? line.price * line.quantity : 0));
}

export function creditedAt({ notes }, rate) {
  return total(
    notes.flatMap(({ lines }) => lines),
    (line) => (line.rate === rate ? line.net : 0),
  );
}

export function sumAt(parts, rate) {
  return total(parts, (part) => (part.rate === rate ? part.amount : 0));
}

/** What the credit notes of an issued invoice have left of its deductions. They give the latest deposit back first. */
export function heldBy(invoice) {
  return RATES.flatMap((rate) => {
    let worth = netAt(invoice, rate) - creditedAt(invoice, rate);
    return invoice.deductions
      .filter((part) => part.rate === rate)
      .map((part) => {
        const amount = Math.min(part.amount, worth);
        worth -= amount;
        return { ...part, amount };
      });
  }).filter(({ amount }) => amount > 0);
}

/** Of a deposit, once the issued invoices and these other deductions have had theirs. */
export function leftAt(invoices, deposit, rate, others = []) {
  const taken = [...invoices.filter(({ issued }) => issued).flatMap(heldBy), ...others];
  const own = taken.filter((part) => part.deposit === deposit);
  return netAt(deposit, rate) - creditedAt(deposit, rate) - sumAt(own, rate);
}

/** The drafts share what is left: the oldest draft first, from the oldest deposit. */
export function deductionsOfDrafts(invoices) {
  const parts = [];
  for (const draft of invoices.filter((one) => one.deducts && !one.issued)) {
    for (const rate of RATES) {
      let wanted = netAt(draft, rate);
      for (const deposit of invoices.filter((one) => one.isDeposit && one.issued)) {
        const amount = Math.min(wanted, leftAt(invoices, deposit, rate, parts));
        wanted -= amount;
        if (amount > 0) parts.push({ draft, deposit, rate, amount });
      }
    }
  }
  return parts;
}
