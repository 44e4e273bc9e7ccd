import type { Day } from '../calendar.ts';
import type { Minor } from '../money.ts';
import { prorate, sum } from '../money.ts';
import { fold } from '../plain-text.ts';
export const billKinds = ['bill', 'credit'] as const;
export type BillKind = (typeof billKinds)[number];

/** `paid` is never stored: it is an approved bill on which nothing is left. */
export const billStatuses = ['received', 'approved', 'paid', 'refused'] as const;
export type BillStatus = (typeof billStatuses)[number];

/** A credit note's amounts are stored below zero, so that a sum of bills needs no case. */
export function signOf(kind: BillKind): 1 | -1 {
  return kind === 'credit' ? -1 : 1;
}

/** A supplier may start its numbers again each year, and spells one as it likes. But 1-11 is not 11-1. */
export function billKey({ kind, number, date }: { kind: BillKind; number: string; date: Day }): string {
  const bare = fold(number)
    .replace(/(?<=\p{N})[^\p{L}\p{N}]+(?=\p{N})/gu, '·')
    .replace(/[^\p{L}\p{N}·]/gu, '');
  return `${kind} ${date.slice(0, 4)} ${bare}`;
}

export interface VatPart {
  readonly base_minor: Minor;
  readonly vat_minor: Minor;
}

/** Moves what the supplier rounds otherwise onto the rate that has the most of it. */
export function withStatedTotals<Part extends VatPart>(
  parts: readonly Part[],
  netMinor: Minor,
  vatMinor: Minor,
): Part[] {
  const adjusted = parts.map((part) => ({ ...part }) as Omit<Part, keyof VatPart> & Record<keyof VatPart, Minor>);
  for (const [column, stated] of [
    ['base_minor', netMinor],
    ['vat_minor', vatMinor],
  ] as const) {
    const [largest] = adjusted.toSorted((a, b) => Math.abs(b[column]) - Math.abs(a[column]));
    const gap = stated - sum(parts.map((part) => part[column]));
    if (largest) Object.assign(largest, { [column]: largest[column] + gap });
  }
  return adjusted as Part[];
}

interface Amounts {
  readonly total_minor: Minor;
  readonly prepaid_minor: Minor;
}

/** What was prepaid left as a payment or a bill of its own, which carries that part of the cost and of its VAT. */
export function carriedPart({ total_minor: total, prepaid_minor }: Amounts, minor: Minor): Minor {
  return prepaid_minor === 0 || total === 0 ? minor : prorate(minor, total - prepaid_minor, total);
}

interface Open {
  readonly due_minor: Minor;
}

/** Sets each credit against the bills in turn, as far as both go. */
export function planOffsets<Bill extends Open>(
  credits: readonly Bill[],
  bills: readonly Bill[],
): { credit: Bill; bill: Bill; minor: Minor }[] {
  const left = new Map([...credits, ...bills].map((one) => [one, Math.abs(one.due_minor)]));
  return credits.flatMap((credit) =>
    bills.flatMap((bill) => {
      const minor = Math.min(left.get(credit) ?? 0, left.get(bill) ?? 0);
      for (const one of [credit, bill]) left.set(one, (left.get(one) ?? 0) - minor);
      return minor > 0 ? { credit, bill, minor } : [];
    }),
  );
}

/** A bill differs from its supplier's record even where that has no IBAN: nobody has seen this one. */
export function hasOtherIban(
  bill: { readonly iban: string; readonly iban_confirmed_by: number | null },
  recorded: string,
): boolean {
  return bill.iban !== '' && bill.iban !== recorded && bill.iban_confirmed_by === null;
}
