import type * as z from 'zod/mini';
import type { lineInput } from '../../api/areas/sales/invoices.ts';
import type { Context } from '../core/context.ts';
import { filledFromItem } from '../reference/items/fill-line.ts';
import { chooseTax, warnOfNoTax } from '../reference/taxes/choose.ts';
import type { LineColumns } from './line-columns.ts';

/** A line before it is priced. */
export type Line = Pick<LineColumns, 'reference' | 'name' | 'quantity' | 'unit' | 'price' | 'tax_id'> & {
  readonly detail?: string;
};

/** Of several namesakes it is the one with the same figures. */
export function detailAmong(
  lines: readonly Line[],
  { name, quantity, price }: Pick<Line, 'name' | 'quantity' | 'price'>,
): string {
  const namesakes = lines.filter((line) => line.name === name);
  const samePrice = namesakes.filter((line) => line.price === price);
  const details = [namesakes, samePrice, samePrice.filter((line) => line.quantity === quantity)].map(
    (some) => new Set(some.map(({ detail }) => detail)),
  );
  const [detail = ''] = details.find(({ size }) => size === 1) ?? [];
  return detail;
}

export async function readLines(
  context: Context,
  inputs: readonly z.output<typeof lineInput>[],
  kept: readonly Line[],
  defaultTax: string | undefined,
): Promise<Line[]> {
  const taxIds = new Map<string, number>();
  const keptTaxIds = kept.map(({ tax_id }) => tax_id);
  const lines: Line[] = [];
  const untaxed: { name: string }[] = [];
  for (const [index, input] of inputs.entries()) {
    const filled = await filledFromItem(context, input, `services.${index}`);
    const { reference = '', name, quantity = '1', unit = 'piece', price = '0', tax = defaultTax } = filled;
    if (tax && !taxIds.has(tax))
      taxIds.set(tax, (await chooseTax(context, tax, `services.${index}.tax`, keptTaxIds)).id);
    if (tax === undefined && price !== '0') untaxed.push({ name });
    const detail = input.detail ?? detailAmong(kept, { name, quantity, price });
    lines.push({ reference, name, detail, quantity, unit, price, tax_id: (tax ? taxIds.get(tax) : null) ?? null });
  }
  await warnOfNoTax(context, untaxed);
  return lines;
}
