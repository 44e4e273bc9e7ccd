import type { Columns } from '../../table/columns.ts';
import type { MissingKeys } from '../../table/find-table.ts';
import { directionWords, movementStatus } from '../../table/movement-words.ts';
import type { Table, Values } from '../../table/read-rows.ts';

const names = (list: string): string[] => list.split(/,\s+/);

const feeWord = /\b(frais|fees?|commissions?|charges|gebuhr(en)?|agios)\b/;

const bookingDates =
  names(`Date de comptabilisation, Date comptable, Booking date, Booked date, Posting date, Posted date,
  Post date, Completed date, Date completed, Date de fin, Buchungstag, Buchungsdatum`);
const settlementDates = names(`Settlement date (local), Settlement date, Date settled, Settled date, Clearing date,
  Cleared date, Date cleared, Date de règlement, Date du règlement, Date règlement, Date de compensation`);
const operationDates = names(`Date, Date de l'opération, Date d'opération, Date opération, Date op,
  Date de l'opération (local), Operation date, Operation date (local), Transaction date, Date de transaction,
  Date de la transaction, Datum`);
const valueDates = names('Date de valeur, Date de la valeur, Date valeur, Value date');

/** The date that a line is known by. Fingerprints are stored, so this order cannot change. */
export const identifyingDates = [...bookingDates, ...operationDates, 'Settlement date', ...valueDates];

/** The headers that banks use. Where a file has several for one column, the earliest here wins. */
export const bankColumns = {
  date: {
    kind: 'day',
    required: true,
    names: [...bookingDates, ...settlementDates, ...operationDates, ...valueDates],
  },
  /** The day of the purchase, where `date` is that of its settlement. */
  madeOn: { kind: 'day', names: [] },
  label: {
    kind: 'text',
    names: names(`Libellé, Libellé opération, Libellé de l'opération, Libellé d'opération, Libellé complet,
      Libellé complet opération, Label,
      Description, Transaction description, Narrative, Intitulé, Nature de l'opération, Verwendungszweck,
      Libellé simplifié, Libellé court, Opération, Transaction, Objet, Buchungstext`),
  },
  details: {
    kind: 'text',
    names: names(`Informations complémentaires, Détail de l'écriture, Détail, Détails, Transaction details, Motif,
      Communication, Memo, Remittance information`),
  },
  counterparty: {
    kind: 'text',
    names: names(`Nom de la contrepartie, Contrepartie, Counterparty name, Counterparty, Tiers, Partner name, Payee,
      Payer, Bénéficiaire, Émetteur, Merchant, Beguenstigter/Zahlungspflichtiger, Name, Nom`),
  },
  reference: {
    kind: 'text',
    names: names(`Référence, Payment reference, Référence de paiement, Réf, Numéro de chèque, Check number,
      Cheque number`),
  },
  id: {
    kind: 'text',
    names: names(`Transaction ID, Identifiant de transaction, ID de la transaction, ID de transaction, FITID`),
  },
  amount: {
    kind: 'decimal',
    measure: 'amount',
    names: names(`Montant, Amount, Montant de l'opération, Montant opération, Transaction amount, Montant total (TTC),
      Total amount (incl. VAT), Montant TTC, Betrag, Value`),
  },
  /** What the account moved by, fee included. It stands for `amount` in a file that has none. */
  net: {
    kind: 'decimal',
    measure: 'amount',
    names: names('Montant total, Total amount, Net, Montant net, Net amount'),
  },
  /** The file must show whether the amount includes it, or else it is mapped as one of the next two. */
  fee: {
    kind: 'decimal',
    measure: 'amount',
    names: names('Frais, Fee, Fees, Commission, Commissions, Frais bancaires, Fee amount, Montant des frais, Gebühr'),
  },
  feeOnTop: { kind: 'decimal', measure: 'amount', names: [], mayBe: feeWord },
  feeIncluded: { kind: 'decimal', measure: 'amount', names: names('Dont frais, Frais inclus'), mayBe: feeWord },
  feeCurrency: { kind: 'text', names: names('Fee currency, Devise des frais') },
  debit: {
    kind: 'decimal',
    measure: 'amount',
    names: names(`Débit, Débits, Montant débit, Debit amount, Money out, Paid out, Withdrawal, Withdrawals, Sortie,
      Sorties, Dépenses, Soll`),
  },
  credit: {
    kind: 'decimal',
    measure: 'amount',
    names: names(`Crédit, Crédits, Montant crédit, Credit amount, Money in, Paid in, Deposit, Deposits, Entrée,
      Entrées, Recettes, Haben`),
  },
  /** Its words count only where the amounts have no sign of their own. */
  direction: {
    kind: 'text',
    words: directionWords,
    names: names(
      `Sens, Débit/Crédit, Crédit/Débit, D/C, C/D, Dr/Cr, Cr/Dr, Credit debit indicator, Soll/Haben, Af Bij, In/Out, Sens de l'opération`,
    ),
  },
  type: { kind: 'text', names: names(`Type, Transaction type, Type d'opération, Type opération`) },
  currency: {
    kind: 'text',
    names:
      names(`Devise du compte, Account currency, Payment currency, Devise, Currency, Monnaie, Währung, Waehrung, Ccy,
      Code devise, Currency code`),
  },
  balance: {
    kind: 'decimal',
    measure: 'amount',
    names: names('Solde, Balance, Running balance, Running bal, Solde après opération, Saldo'),
  },
  account: {
    kind: 'text',
    names: names(`IBAN du compte, Account IBAN, Numéro de compte, N° de compte, N° compte, Account number, Account num,
      Account no, Auftragskonto, Account, Compte, Compte bancaire, Bank account, Nom du compte, Libellé du compte`),
  },
  status: movementStatus,
} as const satisfies Columns;

export type BankKey = keyof typeof bankColumns;
export type BankTable = Table<typeof bankColumns>;
export type BankRow = Values<typeof bankColumns>;

export const amountKeys = ['amount', 'net', 'debit', 'credit'] as const;

export const missingKeys: MissingKeys = (positions) => {
  const has = (key: BankKey): boolean => positions.has(key);
  return [
    ...(has('date') ? [] : ['date']),
    ...(has('amount') || has('net') || (has('debit') && has('credit')) ? [] : ['amount']),
  ];
};
