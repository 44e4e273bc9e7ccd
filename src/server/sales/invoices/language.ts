import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Language } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import type { Row } from '../../tables.ts';

/** A draft follows its customer. An issued invoice keeps its language, for its mail and its credit notes too. */
export async function languageOfInvoice(context: Context, invoice: Row<'invoices'>): Promise<Language> {
  if (invoice.stage !== InvoiceStatus.draft) return invoice.language ?? context.company.language;
  return languageOf(context, await context.store.get('contacts', invoice.customer_id));
}
