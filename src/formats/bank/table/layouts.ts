import type { DateOrder } from '../../table/columns.ts';
import type { BankKey } from './columns.ts';

/** The header of each column. `(UTC)` or `(local)` may follow it. */
export type LayoutColumns = Readonly<Partial<Record<BankKey, string>>>;

interface Known {
  readonly bank: string;
  readonly dateOrder?: DateOrder;
  /** Finds the account's number in a row that is no movement. */
  readonly account?: RegExp;
}

export interface HeadedLayout extends Known {
  /** The headers that it is recognised by. */
  readonly has: readonly string[];
  /** Where the general reader would go wrong. */
  readonly columns: LayoutColumns;
  /** Headers that the general reader would doubt. */
  readonly harmless?: readonly string[];
  /** For a row that has an account at each end: our end's columns, as money goes out and as it comes in. */
  readonly sides?: { readonly debit: LayoutColumns; readonly credit: LayoutColumns; readonly both: string };
}

/** A row's shape has a letter for each cell: `D` for a date, `N` a number, `T` a text and `_` nothing. */
export interface BareLayout extends Known {
  readonly header: readonly (BankKey | '')[];
  readonly movement: RegExp;
  readonly balance: RegExp;
  /** A shape that some row must have, since the others are common. */
  readonly proof: RegExp;
}

const bnp = {
  bank: 'BNP Paribas',
  dateOrder: 'dmy',
  account: /\*{4}\d{4}/,
  balance: /^T[TN_]{1,2}D_?N$/,
  proof: /^T[TN_]{1,2}D_?N$/,
} as const;

export const bareLayouts: readonly BareLayout[] = [
  {
    bank: 'LCL',
    dateOrder: 'dmy',
    account: /(?<=\b\d{5} )\d{5,10}[A-Z]\b/,
    header: ['date', 'amount', 'type', 'reference', 'label', 'details'],
    movement: /^DN(T|_[TN_]_?T)/,
    balance: /^DN_[TN]$/,
    proof: /^DN(_T|T__?T[TN_]{0,3})$/,
  },
  { ...bnp, header: ['date', '', 'type', 'label', 'amount'], movement: /^D[T_][T_][TN_]N$/ },
  { ...bnp, header: ['date', '', 'type', 'label', '', 'amount'], movement: /^D[T_][T_][TN_]DN$/ },
];

const sg = { bank: 'Société Générale', dateOrder: 'dmy', account: /^\d{11,16}\b/, columns: {} } as const;

export const headedLayouts: readonly HeadedLayout[] = [
  { ...bnp, has: ['Date operation', 'Libelle court', 'Libelle operation'], columns: {} },
  { ...sg, has: ['Nature de l’opération', 'Libellé interbancaire'] },
  { ...sg, has: ['Détail de l’écriture', 'Montant de l’opération'] },
  { bank: 'Crédit Agricole', dateOrder: 'dmy', has: ['Date', 'Libellé', 'Débit euros', 'Crédit euros'], columns: {} },
  {
    bank: 'Qonto',
    dateOrder: 'dmy',
    has: ['Settlement date', 'Operation date', 'Total amount (incl. VAT)'],
    columns: { date: 'Settlement date', madeOn: 'Operation date' },
  },
  {
    bank: 'Qonto',
    dateOrder: 'dmy',
    has: ['Date de la valeur', 'Date de l’opération', 'Montant total (TTC)'],
    columns: { date: 'Date de la valeur', madeOn: 'Date de l’opération' },
  },
  { bank: 'Revolut Business', has: ['Date completed', 'Payment currency', 'Fee'], columns: { feeOnTop: 'Fee' } },
  {
    bank: 'Revolut',
    has: ['Started Date', 'Completed Date', 'Fee', 'State'],
    columns: { feeOnTop: 'Fee', account: 'Product' },
  },
  {
    bank: 'Revolut',
    has: ['Date de début', 'Date de fin', 'Frais', 'État'],
    columns: { feeOnTop: 'Frais', account: 'Produit' },
  },
  // Its fees are in the amount, or on a row of their own.
  { bank: 'Wise', dateOrder: 'dmy', has: ['TransferWise ID', 'Amount'], columns: {}, harmless: ['Total fees'] },
  {
    bank: 'Wise',
    has: ['Direction', 'Source amount (after fees)', 'Target amount (after fees)'],
    columns: { date: 'Finished on', direction: 'Direction', feeCurrency: 'Source fee currency' },
    harmless: ['Target fee amount', 'Source amount (after fees)', 'Target amount (after fees)'],
    sides: {
      debit: {
        amount: 'Source amount (after fees)',
        currency: 'Source currency',
        feeOnTop: 'Source fee amount',
        counterparty: 'Target name',
      },
      credit: {
        amount: 'Target amount (after fees)',
        currency: 'Target currency',
        feeIncluded: 'Source fee amount',
        counterparty: 'Source name',
      },
      both: 'NEUTRAL',
    },
  },
];
