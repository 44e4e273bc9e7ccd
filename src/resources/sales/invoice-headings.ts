import { wordingFor } from '../../domain/documents/other-language.ts';
import { type Text, text } from '../../i18n/text.ts';
import type { Formats } from '../core/cell.ts';

/** The invoice settings' names for the columns of its lines, by the field that each holds. */
export function lineHeadings({
  globals: { headings },
}: Pick<Formats, 'globals'>): Record<'name' | 'quantity' | 'price', Text> {
  const inBoth = (stored: string): Text => text(wordingFor('en', stored), wordingFor('fr', stored));
  return { name: inBoth(headings.item), quantity: inBoth(headings.quantity), price: inBoth(headings.price) };
}
