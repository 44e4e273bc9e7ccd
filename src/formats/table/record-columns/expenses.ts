import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { directionWords, movementStatus } from '../movement-words.ts';
import { category, currency, gross, net, netNames, optional, required, vatAmountNames, vatWord } from './shared.ts';

export const expenseColumns = {
  date: required('day', common.date, 'Date de paiement, Payment date'),
  amount: {
    ...required('decimal', common.amount, 'Montant TTC, Total TTC, TTC, Total'),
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
  direction: {
    ...optional('word', own.direction, 'Débit/Crédit, D/C, Type, Nature'),
    words: directionWords,
    usual: 'debit',
    isVague: true,
  },
} as const;
