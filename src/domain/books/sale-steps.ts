import type { Minor } from '../money.ts';
import { sum } from '../money.ts';
import { receivedParts } from './vat-on-receipts.ts';
/** When a rate's VAT falls due: as it is paid, with its invoice, or in the month of the work. */
export type Timing = 'receipt' | 'issue' | 'work';

export function timingOf(
  category: string,
  invoice: { isDeposit: boolean; isGoods: boolean; isOnDebits: boolean },
): Timing {
  if (invoice.isDeposit) return 'receipt';
  if (invoice.isGoods || category === 'K') return 'issue';
  if (category === 'AE') return 'work';
  return invoice.isOnDebits ? 'issue' : 'receipt';
}

export interface SaleEvent {
  readonly kind: 'issue' | 'work' | 'credit' | 'money' | 'loss' | 'remainder';
  /** What it takes off the amount owed. */
  readonly minor: Minor;
  /** Of a credit note, laid out as the invoice's. */
  readonly parts?: readonly Minor[];
}

/** What an event changes, in the default currency. VAT that is billed is due, lost, or else waiting. */
export interface SaleStep<Event> {
  readonly event: Event;
  /** Part by part. */
  readonly due: readonly Minor[];
  readonly billedVat: Minor;
  readonly lostVat: Minor;
}

export interface Sale {
  /** The VAT of each rate, and then the base of each. */
  readonly parts: readonly Minor[];
  /** One for each rate. */
  readonly timings: readonly Timing[];
  convert(parts: readonly Minor[]): readonly Minor[];
}

/**
 * Follows an invoice's VAT through its events. Each step is a change in running totals, so nothing counts twice and no
 * cent is lost, whatever their order. Money that comes before the invoice bears VAT on either basis.
 */
export function saleSteps<Event extends SaleEvent>(
  { parts, timings, convert }: Sale,
  events: readonly Event[],
): SaleStep<Event>[] {
  const totals = { issue: 0, work: 0, money: 0, loss: 0, remainder: 0 };
  const vatOf = (some: readonly Minor[]): Minor => sum(some.slice(0, timings.length));
  let credited = parts.map(() => 0);
  let before = { due: credited as readonly Minor[], billedVat: 0, lostVat: 0 };
  return events.map((event) => {
    if (event.kind === 'credit') credited = credited.map((minor, index) => minor + (event.parts?.[index] ?? 0));
    else totals[event.kind] += event.kind === 'issue' || event.kind === 'work' ? 1 : event.minor;
    const covered = (minor: Minor): Minor[] => receivedParts(parts, credited, minor);
    const received = covered(totals.money);
    const withLoss = totals.loss === 0 ? received : covered(totals.money + totals.loss);
    const withAll = totals.remainder === 0 ? withLoss : covered(totals.money + totals.loss + totals.remainder);
    const standing = parts.map((minor, index) => (totals.issue ? minor : 0) - (credited[index] ?? 0));
    const [due, closed]: [Minor[], Minor[]] = [[], []];
    for (const [index, minor] of parts.entries()) {
      const timing = timings[index % timings.length];
      const [paid = 0, stands = 0] = [received[index], standing[index]];
      if (timing === 'work') due.push(totals.work ? minor - (credited[index] ?? 0) : paid);
      else due.push(timing === 'issue' && totals.issue ? stands - ((withLoss[index] ?? 0) - paid) : paid);
      closed.push(timing === 'issue' && totals.issue ? stands : (withAll[index] ?? 0));
    }
    const converted = convert(due);
    const after = {
      due: converted,
      billedVat: vatOf(convert(standing)),
      lostVat: vatOf(convert(closed)) - vatOf(converted),
    };
    const step = {
      event,
      due: after.due.map((minor, index) => minor - (before.due[index] ?? 0)),
      billedVat: after.billedVat - before.billedVat,
      lostVat: after.lostVat - before.lostVat,
    };
    before = after;
    return step;
  });
}
