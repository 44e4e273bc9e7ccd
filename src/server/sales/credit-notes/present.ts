import type { CreditNote, CreditNoteRow } from '../../../api/areas/sales/credit-notes.ts';
import { toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import { presentBody } from '../../documents/present.ts';
import type { Row } from '../../tables.ts';
import { presentPlatformStatus } from '../invoices/platform-status.ts';

export async function presentCreditNoteRow(context: Context, row: Row<'credit_notes'>): Promise<CreditNoteRow> {
  const currency = await context.store.get('currencies', row.currency_id);
  return {
    ...stampsOf(row),
    number: row.number,
    date: row.date,
    invoice: await optionOf(context, 'invoices', row.invoice_id),
    customer: await optionOf(context, 'contacts', row.customer_id),
    currency: toOption('currencies', currency),
    subtotal: toMajor(row.subtotal_minor, currency.decimals),
    total: toMajor(row.total_minor, currency.decimals),
    reason: row.reason,
    platformStatus: presentPlatformStatus(context, 'credit-note', row),
  };
}

export async function presentCreditNote(context: Context, row: Row<'credit_notes'>): Promise<CreditNote> {
  return { ...(await presentCreditNoteRow(context, row)), ...(await presentBody(context, 'credit-note', row)) };
}
