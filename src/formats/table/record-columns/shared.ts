import { commonText as common } from '../../../i18n/core/common.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Column, ColumnKind } from '../columns.ts';

/** Its label is its header in a template. */
export interface LabelledColumn extends Column {
  readonly label: Text;
}

/** `others` are the headers that people's own files use for it, between commas. */
export function optional<const Kind extends ColumnKind>(
  kind: Kind,
  label: Text,
  others = '',
): LabelledColumn & { kind: Kind } {
  return { kind, label, names: [label.en, label.fr, ...others.split(', ').filter(Boolean)] };
}

export function required<const Kind extends ColumnKind>(
  kind: Kind,
  label: Text,
  others = '',
): LabelledColumn & { kind: Kind; required: true } {
  return { ...optional(kind, label, others), required: true };
}

/** An amount with its VAT, or before it. */
export const gross = { measure: 'amount', basis: 'gross' } as const;
export const net = { measure: 'amount', basis: 'net' } as const;
export const netPrice = { measure: 'price', basis: 'net' } as const;

export const currency = optional('text', common.currency, 'Currency code, Monnaie, Code devise');
export const category = optional('text', common.category);
export const notes = optional('text', common.notes, 'Note, Comment, Comments, Commentaire, Commentaires, Remarques');
export const status = optional('text', common.status, 'État, Enabled, Actif');
export const tax = {
  ...optional('text', common.tax, 'VAT, VAT rate, Tax rate, Taux de TVA, Taux TVA, Taxe'),
  measure: 'rate',
} as const;
export const vatWord = /\b(tva|vat|taxe?s?)\b/;
export const vatAmountNames = 'Dont TVA, Montant TVA, Total TVA, Montant de la TVA, Tax amount, Total VAT';
export const netNames = 'Montant HT, HT, Net amount, Amount excl. VAT, Total excl. VAT, Montant hors taxes';
export const termsNames =
  'Conditions de paiement, Conditions de règlement, Délai de paiement, Délai de règlement, Payment terms';
export const emailNames = 'Email address, Adresse e-mail, Courriel, Mail, Mél';
export const firstname = optional('text', common.firstname, 'Given name');
export const lastname = optional('text', common.lastname, 'Surname, Family name, Nom de famille');
export const username = optional('text', common.username, 'Nom d’utilisateur, Login, User name');
export const customer = required(
  'text',
  common.customer,
  'Customer name, Nom du client, Code client, Company, Société',
);
