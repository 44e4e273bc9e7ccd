import type * as z from 'zod/mini';
import type { lineInput } from '../../../api/areas/sales/invoices.ts';
import { invalidField } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import { choose } from '../../core/lookup.ts';

type LineInput = z.output<typeof lineInput>;

/** A line copies its item and keeps no link to it, so a later change to the catalogue changes no invoice. */
export async function filledFromItem(
  context: Context,
  line: LineInput,
  path: string,
): Promise<LineInput & { name: string }> {
  if (!line.item) {
    if (line.name === undefined) throw invalidField(`${path}.name`, validationText.required);
    return { ...line, name: line.name };
  }
  const item = await choose(context, 'items', line.item, { field: `${path}.item` });
  const {
    reference = item.sku,
    name = item.name,
    quantity = item.quantity,
    price = item.sale_price,
    tax = item.tax_id?.toString(),
  } = line;
  return { ...line, reference, name, quantity, price, tax };
}
