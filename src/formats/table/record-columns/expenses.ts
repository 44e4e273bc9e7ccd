import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { category, currency, optional, required } from './shared.ts';

export const expenseColumns = {
  date: required('day', common.date, 'Date de paiement, Payment date'),
  amount: { ...required('decimal', common.amount, 'Montant TTC, Total TTC, TTC, Total'), basis: 'gross' },
  vat: optional('decimal', own.vatAmount, 'VAT, TVA, Dont TVA, Montant TVA'),
  category,
  notes: optional('text', common.notes, 'Description, Label, Libellé, Objet, Comment, Commentaire'),
  reference: optional('code', common.reference, 'Ref, N° de pièce'),
  account: optional('code', common.account, 'Bank account, Compte bancaire'),
  paymentMethod: optional('text', common.paymentMethod, 'Mode de paiement, Moyen de paiement'),
  currency,
  accountAmount: optional('decimal', common.accountAmount),
} as const;
