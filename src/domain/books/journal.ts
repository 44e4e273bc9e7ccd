import type { Day } from '../calendar.ts';
import { type Decimal, type Minor, sum } from '../money.ts';

export interface LedgerAccount {
  readonly code: string;
  readonly name: string;
}

/** Journals are for a French accountant and the French tax office, so their wording is French in any language. */
export const journals = {
  AN: 'À-nouveaux',
  VE: 'Ventes',
  AC: 'Achats',
  BQ: 'Banque',
  OD: 'Opérations diverses',
} as const;

/** From the French chart of accounts. A category, a tax or a bank account can name a code of its own. */
export const usualAccounts = {
  suppliers: { code: '401000', name: 'Fournisseurs' },
  customers: { code: '411000', name: 'Clients' },
  advances: { code: '419100', name: 'Clients - Avances et acomptes reçus sur commandes' },
  staff: { code: '421000', name: 'Personnel - Rémunérations dues' },
  vatToDeduct: { code: '445640', name: 'TVA déductible au paiement' },
  vatDeductible: { code: '445660', name: 'TVA déductible sur autres biens et services' },
  vatCollected: { code: '445710', name: 'TVA collectée' },
  suspense: { code: '471000', name: 'Compte d’attente' },
  subcontracting: { code: '604000', name: 'Achats d’études et prestations de services' },
  purchases: { code: '606000', name: 'Achats non stockés de matières et fournitures' },
  travel: { code: '625100', name: 'Voyages et déplacements' },
  badDebts: { code: '654000', name: 'Pertes sur créances irrécouvrables' },
  remainders: { code: '658000', name: 'Charges diverses de gestion courante' },
  exchangeLoss: { code: '666000', name: 'Pertes de change' },
  sales: { code: '706000', name: 'Prestations de services' },
  exchangeGain: { code: '766000', name: 'Gains de change' },
  opening: { code: '890000', name: 'Bilan d’ouverture' },
} satisfies Record<string, LedgerAccount>;

export interface Posting {
  readonly account: LedgerAccount;
  /** A debit is positive and a credit negative, in the default currency. */
  readonly amountMinor: Minor;
  /** The customer, under the customers' account. */
  readonly auxiliary?: LedgerAccount;
  /** Ties together the postings of one invoice, once they cancel out. */
  readonly lettering?: { readonly letters: string; readonly date: Day } | undefined;
  readonly foreign?: { readonly amount: Decimal; readonly currency: string } | undefined;
  /** Where it is not its entry's. */
  readonly piece?: string;
}

export interface JournalEntry {
  readonly journal: keyof typeof journals;
  readonly date: Day;
  readonly piece: string;
  readonly label: string;
  readonly postings: readonly Posting[];
}

/** The same sums in two currencies, each at its own day's rate, leave a gain or a loss on exchange. */
export function withExchangeDifference(postings: readonly Posting[]): Posting[] {
  const amountMinor = -sum(postings.map((posting) => posting.amountMinor));
  return [
    ...postings,
    { account: amountMinor > 0 ? usualAccounts.exchangeLoss : usualAccounts.exchangeGain, amountMinor },
  ];
}

/** 1 is A, 26 is Z, 27 is AA. */
export function lettersFor(number: number): string {
  return number <= 0 ? '' : lettersFor(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}
