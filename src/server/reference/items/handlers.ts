import type { Item } from '../../../api/areas/reference/items.ts';
import type { Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listPage, numeric, pickable, whereGiven } from '../../core/listing.ts';
import { checkUnique, enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { fileFor } from '../../files/attachments.ts';
import type { Changes, Row } from '../../tables.ts';
import { chooseTax, taxOption, taxOrNull } from '../taxes/choose.ts';

type Fields = Partial<Parsed<'items.create'>>;

async function present(context: Context, row: Row<'items'>): Promise<Item> {
  const tax = await taxOrNull(context, row.tax_id);
  return {
    ...stampsOf(row),
    sku: row.sku,
    name: row.name,
    description: row.description,
    salePrice: Number(row.sale_price),
    purchasePrice: Number(row.purchase_price),
    quantity: Number(row.quantity),
    tax: tax && taxOption(tax),
    image: row.image,
    status: enabledStatus(row.enabled),
  };
}

async function columns(context: Context, fields: Fields, row: Row<'items'> | undefined): Promise<Changes<'items'>> {
  const { sku, name, description, tax } = fields;
  await checkUnique(context.store.from('items'), ['sku', 'sku'], sku, row);
  return {
    sku,
    name,
    description,
    sale_price: fields.salePrice,
    purchase_price: fields.purchasePrice ?? row?.purchase_price ?? '0',
    quantity: fields.quantity ?? row?.quantity ?? '1',
    tax_id: typeof tax === 'string' ? (await chooseTax(context, tax, 'tax', [row?.tax_id ?? null])).id : tax,
    image: await fileFor(context, fields.image, { field: 'image', current: row?.image, image: true }),
    enabled: bit(fields.status),
  };
}

export const handlers: Handlers<'items'> = {
  ...recordHandlers({ table: 'items', columns, present }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'items',
      query: whereGiven(context.store.from('items'), { enabled: bit(input.status) }),
      sorts: {
        id: 'id',
        sku: caseless('sku'),
        name: 'search',
        salePrice: numeric('sale_price'),
        purchasePrice: numeric('purchase_price'),
        quantity: numeric('quantity'),
        status: 'enabled',
      },
      order: ['search', 'asc'],
      present,
    }),
  options: async (context, { query }) => {
    const rows = await pickable('items', context.store.from('items').where('enabled', '=', 1).orderBy('search'), query);
    const items = await Promise.all(rows.map((row) => present(context, row)));
    return items.map(({ id, name, sku, quantity, salePrice, tax }) => ({
      value: id,
      label: name,
      reference: sku,
      quantity,
      price: salePrice,
      tax,
    }));
  },
};
