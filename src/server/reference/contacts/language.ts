import type { Language } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

/** That in which a customer is written to today. An issued invoice keeps its own: see `languageOfInvoice`. */
export function languageOf({ company }: Context, customer: Row<'contacts'>): Language {
  return customer.language ?? company.language;
}
