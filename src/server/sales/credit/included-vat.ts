import type { Context } from '../../core/context.ts';
import { chooseTax, taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';

type Revenue = Row<'revenues'>;

/** The customer's own, else that of their last invoice's largest line or of their last service, else the first tax. */
async function usualTaxId({ store }: Context, customer: Row<'contacts'>): Promise<number | null> {
  if (customer.tax_id) return customer.tax_id;
  const invoiced = store
    .from('invoices')
    .innerJoin('invoice_lines', 'invoice_lines.invoice_id', 'invoices.id')
    .select('tax_id as id')
    .where('customer_id', '=', customer.id)
    .orderBy('invoices.id', 'desc')
    .orderBy('net_minor', 'desc');
  const agreed = store
    .from('agreements')
    .innerJoin('services', 'services.agreement_id', 'agreements.id')
    .select('customer_tax_id as id')
    .where('customer_id', '=', customer.id)
    .orderBy('services.id', 'desc');
  const first = store.from('taxes').select('id').where('enabled', '=', 1).orderBy('id');
  const last = (await invoiced.limit(1).executeTakeFirst()) ?? (await agreed.limit(1).executeTakeFirst());
  return (last ?? (await first.limit(1).executeTakeFirst()))?.id ?? null;
}

/** Money on account bears VAT when it is received, and keeps the rate of that day. */
export async function includedVat(
  context: Context,
  customer: Row<'contacts'>,
  key: string | null | undefined,
  row: Revenue | undefined,
): Promise<Pick<Revenue, 'tax_id' | 'vat_rate'>> {
  const kept = row?.invoice_id === null && row.customer_id === customer.id ? row : undefined;
  // A payment that moves from its invoice is sent back with no tax, which says nothing.
  const isLeftOut = key === undefined || (key === null && row !== undefined && !kept);
  const named = key ? (await chooseTax(context, key, 'tax', [row?.tax_id ?? null])).id : null;
  const tax_id = isLeftOut ? (kept ? kept.tax_id : await usualTaxId(context, customer)) : named;
  if (kept?.tax_id === tax_id) return { tax_id, vat_rate: kept.vat_rate };
  return { tax_id, vat_rate: (await taxOrNull(context, tax_id))?.rate ?? '0' };
}
