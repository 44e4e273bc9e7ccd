import type { Day } from '../calendar.ts';
import type { Decimal, Minor } from '../money.ts';
import { prorate, sumOf } from '../money.ts';
import type { LedgerAccount } from './accounts.ts';

export const journals = {
  opening: { code: 'AN', name: 'À-nouveaux' },
  sales: { code: 'VE', name: 'Ventes' },
  purchases: { code: 'AC', name: 'Achats' },
  sundry: { code: 'OD', name: 'Opérations diverses' },
} satisfies Record<string, LedgerAccount>;

/** What is owed and settled as one: an invoice, money on account, a bill or a claim, by its id. */
export type ItemKey = `${'I' | 'A' | 'F' | 'N'}${number}`;

/** The record that an entry or a figure comes from, by its command's noun. */
export interface Source {
  readonly noun:
    | 'invoice'
    | 'credit-note'
    | 'revenue'
    | 'bill'
    | 'claim'
    | 'expense'
    | 'supplier-payment'
    | 'vendor-payment'
    | 'other-income';
  readonly id: number;
}

export interface Posting {
  readonly account: LedgerAccount;
  /** A debit is positive and a credit negative, in the default currency. */
  readonly amountMinor: Minor;
  /** The customer, the supplier or the person. */
  readonly auxiliary?: LedgerAccount;
  /** Its postings are lettered together, once they cancel out. */
  readonly item?: ItemKey;
  readonly foreign?: { readonly amount: Decimal; readonly currency: string } | undefined;
  /** These two, where they are not its entry's. */
  readonly piece?: string;
  readonly label?: string;
}

export interface JournalEntry {
  readonly journal: LedgerAccount;
  readonly date: Day;
  readonly piece: string;
  readonly label: string;
  readonly postings: readonly Posting[];
  /** What backs it with a file. */
  readonly sources?: readonly Source[] | undefined;
}

export interface NumberedEntry extends JournalEntry {
  readonly number: number;
}

/** The same sums in two currencies, each at its own day's rate, leave a gain or a loss on exchange. */
export function withDifference(postings: readonly Posting[], loss: LedgerAccount, gain: LedgerAccount): Posting[] {
  const amountMinor = -sumOf(postings, 'amountMinor');
  return [...postings, { account: amountMinor > 0 ? loss : gain, amountMinor }];
}

export function isPosted({ amountMinor, foreign }: Posting): boolean {
  return amountMinor !== 0 || /[1-9]/.test(foreign?.amount ?? '');
}

/** 1 is A, 26 is Z, 27 is AA. */
export function lettersFor(number: number): string {
  return number <= 0 ? '' : lettersFor(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}

/** An invoice's letters hold no digit, so any other item goes by its key. */
export function lettersOf(item: ItemKey): string {
  return item.startsWith('I') ? lettersFor(Number(item.slice(1))) : item;
}

export interface Holding {
  readonly minor: Minor;
  readonly homeMinor: Minor;
}

/** What a movement does to the book value of a foreign account. Money leaves at the mean rate at which it came. */
export function bookValueOf(held: Holding, moved: Holding): Minor {
  if (held.minor === 0 || Math.sign(held.minor) === Math.sign(moved.minor)) return moved.homeMinor;
  const given = Math.min(Math.abs(held.minor), Math.abs(moved.minor));
  const beyond = Math.abs(moved.minor) - given;
  return (
    prorate(-held.homeMinor, given, Math.abs(held.minor)) +
    (beyond && prorate(moved.homeMinor, beyond, Math.abs(moved.minor)))
  );
}
