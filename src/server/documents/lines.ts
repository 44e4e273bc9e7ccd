import type * as z from 'zod/mini';
import type { lineInput } from '../../api/areas/sales/invoices.ts';
import { checkLinesText } from '../../domain/documents/lines-text.ts';
import { computeTotals, type Discount, type Totals } from '../../domain/documents/totals.ts';
import type { Decimal } from '../../domain/money.ts';
import { inField, isProblem, refused } from '../../domain/problem.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { billingText } from '../../i18n/sales/billing-rules.ts';
import type { Context } from '../core/context.ts';
import type { LineColumns, VatColumns } from '../db/tables/billing.ts';
import { toHome } from '../reference/currencies/amounts.ts';
import { filledFromItem } from '../reference/items/fill-line.ts';
import { chooseTax, taxOrNull, warnOfNoTax } from '../reference/taxes/choose.ts';
import type { Row } from '../tables.ts';

type Invoice = Row<'invoices'>;

/** A line before it is priced. */
export type Line = Pick<LineColumns, 'reference' | 'name' | 'quantity' | 'unit' | 'price' | 'tax_id'>;

export async function readLines(
  context: Context,
  inputs: readonly z.output<typeof lineInput>[],
  kept: readonly Line[] = [],
): Promise<Line[]> {
  const taxIds = new Map<string, number>();
  const keptTaxIds = kept.map(({ tax_id }) => tax_id);
  const lines: Line[] = [];
  const untaxed: { name: string }[] = [];
  for (const [index, input] of inputs.entries()) {
    const filled = await filledFromItem(context, input, `services.${index}`);
    const { reference = '', name, quantity = '1', unit = 'piece', price = '0', tax } = filled;
    if (tax && !taxIds.has(tax))
      taxIds.set(tax, (await chooseTax(context, tax, `services.${index}.tax`, keptTaxIds)).id);
    if (tax === undefined && price !== '0') untaxed.push({ name });
    lines.push({ reference, name, quantity, unit, price, tax_id: (tax ? taxIds.get(tax) : null) ?? null });
  }
  await warnOfNoTax(context, untaxed);
  return lines;
}

export interface Priced {
  readonly lines: readonly LineColumns[];
  readonly vat: readonly VatColumns[];
  readonly columns: Pick<
    Invoice,
    | 'exchange_rate'
    | 'subtotal_minor'
    | 'tax_minor'
    | 'discount_minor'
    | 'total_minor'
    | 'home_total_minor'
    | 'due_minor'
  >;
}

export function discountOf({
  discount_type,
  discount_value,
}: {
  discount_type: Invoice['discount_type'];
  discount_value: Decimal;
}): Discount | null {
  return discount_type === null ? null : { type: discount_type, value: discount_value };
}

/** Prices lines at today's tax rates and exchange rate. */
export async function price(
  context: Context,
  lines: readonly Line[],
  currency: Row<'currencies'>,
  discount: Discount | null,
): Promise<Priced> {
  checkLinesText(lines.flatMap(({ reference, name }) => [reference, name]));
  const taxes = await Promise.all(lines.map(({ tax_id }) => taxOrNull(context, tax_id)));
  const taxed = lines.map(({ reference, name, quantity, unit, price, tax_id }, index) => {
    const { rate = '0', category = 'Z' } = taxes[index] ?? {};
    return { reference, name, quantity, unit, price, tax_id, rate, category };
  });
  const totals: Totals = inField('services', () => computeTotals(taxed, currency.decimals, discount));
  return {
    lines: taxed.map((line, index) => ({ ...line, net_minor: totals.lines[index]?.netMinor ?? 0 })),
    vat: totals.vatBreakdown.map(({ category, rate, baseMinor, vatMinor }) => {
      const reason = taxes.find((tax) => tax?.category === category && tax.rate === rate && tax.reason)?.reason ?? '';
      return { category, rate, reason, base_minor: baseMinor, vat_minor: vatMinor };
    }),
    columns: {
      exchange_rate: currency.rate,
      subtotal_minor: totals.subtotalMinor,
      tax_minor: totals.taxMinor,
      discount_minor: totals.discountMinor,
      total_minor: totals.totalMinor,
      home_total_minor: await toHome(context, totals.totalMinor, currency),
      due_minor: totals.totalMinor,
    },
  };
}

export async function storeLines({ store }: Context, invoice: Invoice, { lines, vat }: Priced): Promise<void> {
  await store.replaceParts('invoice_lines', ['invoice_id', 'invoices', invoice], lines);
  await store.replaceParts('invoice_vat', ['invoice_id', 'invoices', invoice], vat, { audited: false });
}

/** A draft's stored lines, priced again. */
export async function reprice(context: Context, draft: Invoice): Promise<Priced> {
  const { store } = context;
  const lines = await store.parts('invoice_lines', 'invoice_id', draft.id);
  return price(context, lines, await store.get('currencies', draft.currency_id), discountOf(draft));
}

/** A draft follows its taxes, so that what is issued is what was last seen. */
export async function repriceDraftsUsing(context: Context, taxId: number): Promise<void> {
  const { store } = context;
  const using = store.from('invoice_lines').select('invoice_id').where('tax_id', '=', taxId);
  for (const draft of await store
    .from('invoices')
    .selectAll()
    .where('stage', '=', InvoiceStatus.draft)
    .where('id', 'in', using)
    .execute()) {
    const priced = await reprice(context, draft).catch((error: unknown) => {
      if (!isProblem(error) || error.status !== 400) throw error;
      throw refused('in-use', billingText.draftUnpriceable(draft));
    });
    await storeLines(context, await store.derive('invoices', draft, priced.columns), priced);
  }
}
