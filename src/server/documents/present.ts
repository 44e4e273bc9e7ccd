import type { Invoice } from '../../api/areas/sales/invoices.ts';
import type { DocumentKind } from '../../domain/documents/kinds.ts';
import { totalLine } from '../../domain/documents/totals.ts';
import { toMajor } from '../../domain/money.ts';
import type { Context } from '../core/context.ts';
import { optionOrNull } from '../core/record-options.ts';
import { taxOption, taxOrNull } from '../reference/taxes/choose.ts';
import { bodyOf, type StoredLine } from './storage.ts';

async function presentLine(context: Context, line: StoredLine, decimals: number): Promise<Invoice['services'][number]> {
  const tax = await taxOrNull(context, line.tax_id);
  const { taxMinor, totalMinor } = totalLine(line, decimals);
  return {
    id: line.id,
    reference: line.reference,
    name: line.name,
    detail: line.detail,
    quantity: Number(line.quantity),
    unit: line.unit,
    price: Number(line.price),
    tax: tax && taxOption(tax, line),
    net: toMajor(line.net_minor, decimals),
    taxAmount: toMajor(taxMinor, decimals),
    total: toMajor(totalMinor, decimals),
    deposit: await optionOrNull(context, 'invoices', line.deposit_id),
  };
}

/** A document's lines and VAT, as the API gives them. */
export async function presentBody(
  context: Context,
  kind: DocumentKind,
  document: { readonly id: number; readonly currency_id: number },
): Promise<Pick<Invoice, 'services' | 'vatBreakdown'>> {
  const [{ decimals }, { lines, vat }] = await Promise.all([
    context.store.get('currencies', document.currency_id),
    bodyOf(context, kind, document.id),
  ]);
  return {
    services: await Promise.all(lines.map((line) => presentLine(context, line, decimals))),
    vatBreakdown: vat.map(({ category, rate, base_minor, vat_minor }) => ({
      category,
      rate: Number(rate),
      base: toMajor(base_minor, decimals),
      vat: toMajor(vat_minor, decimals),
    })),
  };
}
