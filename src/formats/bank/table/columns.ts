import type { Columns } from '../table/columns.ts';

const names = (list: string): string[] => list.split(/,\s+/);

/** The headers that banks use. Where a file has several for one column, the earliest here wins. */
export const bankColumns = {
  date: {
    kind: 'day',
    required: true,
    names: names(`Date de comptabilisation, Date comptable, Booking date, Booked date, Posting date, Posted date,
      Post date, Completed date, Date completed, Date de fin, Buchungstag, Buchungsdatum, Date, Date de l'opération,
      Date d'opération, Date opération, Date op, Date de l'opération (local), Operation date, Operation date (local),
      Transaction date, Date de transaction, Date de la transaction, Datum, Settlement date, Date de valeur,
      Date de la valeur, Date valeur, Value date`),
  },
  label: {
    kind: 'text',
    names: names(`Libellé, Libellé opération, Libellé de l'opération, Libellé d'opération, Libellé complet, Label,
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
    names: names(`Montant, Amount, Montant de l'opération, Montant opération, Transaction amount, Montant total (TTC),
      Total amount (incl. VAT), Montant TTC, Montant total, Total amount, Betrag, Net, Value`),
  },
  debit: {
    kind: 'decimal',
    names: names(`Débit, Débits, Montant débit, Debit amount, Money out, Paid out, Withdrawal, Withdrawals, Sortie,
      Sorties, Dépenses, Soll`),
  },
  credit: {
    kind: 'decimal',
    names: names(`Crédit, Crédits, Montant crédit, Credit amount, Money in, Paid in, Deposit, Deposits, Entrée,
      Entrées, Recettes, Haben`),
  },
  direction: {
    kind: 'text',
    names: names(
      `Sens, Débit/Crédit, Crédit/Débit, D/C, C/D, Dr/Cr, Cr/Dr, Credit debit indicator, Soll/Haben, Af Bij`,
    ),
  },
  type: { kind: 'text', names: names(`Type, Transaction type, Type d'opération, Type opération`) },
  currency: { kind: 'text', names: names('Devise, Currency, Monnaie, Währung, Waehrung, Ccy') },
  balance: {
    kind: 'decimal',
    names: names('Solde, Balance, Running balance, Running bal, Solde après opération, Saldo'),
  },
  account: {
    kind: 'text',
    names: names(
      'IBAN du compte, Account IBAN, Numéro de compte, N° de compte, Account number, Account num, Auftragskonto',
    ),
  },
  status: { kind: 'text', names: names('Statut, Status, État, State') },
} as const satisfies Columns;
