import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { directionWords, movementStatus } from '../movement-words.ts';
import { either, no, spellings, yes } from '../words.ts';
import { category, currency, gross, net, netNames, optional, required, vatAmountNames, vatWord } from './shared.ts';

/** They come before a plain `Montant`, which beside one of them is before tax. */
const grossNames = 'Montant TTC, Total TTC, TTC, Gross, Gross amount, Amount incl. VAT, Total incl. VAT';
const amount = required('decimal', common.amount, 'Total, Montant total, Total amount');

export const expenseColumns = {
  date: required('day', common.date, 'Date de paiement, Payment date'),
  amount: {
    ...amount,
    names: [...grossNames.split(', '), ...amount.names],
    rivalledBy: /^((montant)?total|totalamount)$/,
    ...gross,
    alteredBy: /\b(fees?|commissions?|frais bancaires)\b|^frais( \(.*\))?$/,
  },
  vat: {
    ...optional('decimal', own.vatAmount, `VAT, TVA, Tax, Taxe, ${vatAmountNames}`),
    measure: 'amount',
    mayBe: vatWord,
  },
  category,
  notes: optional('text', common.notes, 'Description, Label, Libellé, Objet, Comment, Commentaire'),
  reference: optional('code', common.reference, 'Ref, N° de pièce'),
  account: optional('code', common.account, 'Bank account, Compte bancaire'),
  paymentMethod: optional('text', common.paymentMethod, 'Mode de paiement, Moyen de paiement'),
  currency,
  accountAmount: optional('decimal', common.accountAmount),
  vatRate: {
    ...optional('decimal', own.vatRate, 'VAT %, TVA %, Tax %, Taxe %, Tax rate, Taux TVA, Taux %'),
    measure: 'rate',
  },
  net: { ...optional('decimal', own.net, netNames), ...net },
  status: { ...movementStatus, label: common.status },
  isPaid: {
    ...optional('word', own.isPaid, 'Payé, Paid, Réglé, Réglée'),
    words: { booked: either(yes, movementStatus.words.booked), ignored: either(no, movementStatus.words.ignored) },
    isVague: true,
  },
  direction: {
    ...optional('word', own.direction, 'Débit/Crédit, D/C, Type'),
    words: {
      ...directionWords,
      debit: either(
        directionWords.debit,
        spellings('facture|invoice|bill|achat|purchase|frais|note de frais|ticket|receipt'),
      ),
    },
    usual: 'debit',
    isVague: true,
  },
} as const;
