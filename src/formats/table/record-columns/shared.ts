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

export const currency = optional('text', common.currency, 'Currency code, Monnaie');
export const category = optional('text', common.category);
export const notes = optional('text', common.notes, 'Note, Comment, Comments, Commentaire, Commentaires, Remarques');
export const status = optional('text', common.status, 'État, Enabled, Actif');
export const tax = optional('text', common.tax, 'VAT, VAT rate, Tax rate, Taux de TVA, Taux TVA, Taxe');
export const quantity = optional('decimal', common.quantity, 'Qty, Qté');
export const customer = required(
  'text',
  common.customer,
  'Customer name, Nom du client, Code client, Company, Société',
);
