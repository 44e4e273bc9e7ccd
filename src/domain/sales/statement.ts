import type { Day, Period } from '../calendar.ts';
import { byDate } from '../calendar.ts';
import type { CurrencyFormat } from '../display.ts';
import type { Party, Stationery } from '../documents/printed.ts';
import { type Minor, sum } from '../money.ts';

/** In the order in which those of one day are listed. */
export const entryKinds = [
  'deposit',
  'invoice',
  'paid-before',
  'credit-note',
  'payment',
  'on-account',
  'refund',
  'rounding',
  'write-off',
] as const;
export type EntryKind = (typeof entryKinds)[number];

/** Something that changed what a customer owes. Applying credit to an invoice does not. */
export interface Entry {
  readonly date: Day;
  readonly kind: EntryKind;
  /** Of the credit note, or else of the invoice. Blank for money on account. */
  readonly number: string;
  readonly invoiceId: number | null;
  readonly dueDate: Day | null;
  /** What it adds to the debt. */
  readonly minor: Minor;
}

/** A customer's account in one currency, over a period. */
export interface Account {
  readonly openingMinor: Minor;
  readonly entries: readonly (Entry & { readonly balanceMinor: Minor })[];
  readonly closingMinor: Minor;
}

export interface StatementDocument {
  /** The customer's. */
  readonly number: string;
  readonly period: Period;
  readonly seller: Party;
  readonly buyer: Party;
  readonly accounts: readonly (Account & { readonly currency: CurrencyFormat & { readonly code: string } })[];
  readonly stationery: Stationery;
}

export function accountOver({ start, end }: Period, all: readonly Entry[]): Account {
  const openingMinor = sum(all.filter(({ date }) => date < start).map(({ minor }) => minor));
  let balanceMinor = openingMinor;
  const entries = all
    .filter(({ date }) => date >= start && date <= end)
    .sort((a, b) => byDate(a, b) || entryKinds.indexOf(a.kind) - entryKinds.indexOf(b.kind))
    .map((entry) => {
      balanceMinor += entry.minor;
      return { ...entry, balanceMinor };
    });
  return { openingMinor, entries, closingMinor: balanceMinor };
}
