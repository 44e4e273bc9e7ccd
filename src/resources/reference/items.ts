import type { Item } from '../../api/areas/reference/items.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText as words } from '../../i18n/reference/lists.ts';
import type { Text } from '../../i18n/text.ts';
import { cell } from '../core/cell.ts';
import { optionColumn, textColumn, unsorted } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn, taxField } from '../core/common.ts';
import type { Column, Resource } from '../core/resource.ts';
import { nameField } from './fields.ts';

/** A price has no currency of its own, and may be finer than any. */
function figureColumn(key: 'salePrice' | 'purchasePrice' | 'quantity', label: Text, priority: 1 | 3 | 4): Column<Item> {
  return { key, label, sort: key, priority, cell: (row) => cell.number(row[key]) };
}

export const items: Resource<Item> = {
  noun: 'item',
  area: 'items',
  labels: words.items,
  route: siteMap.items.route,
  recordRoutes: ['/business/item'],
  columns: [
    idColumn,
    textColumn('sku', words.sku, 1),
    textColumn('name', commonText.name, 1),
    figureColumn('salePrice', words.salePrice, 1),
    figureColumn('purchasePrice', words.purchasePrice, 3),
    figureColumn('quantity', commonText.quantity, 4),
    unsorted(optionColumn('tax', commonText.tax, 3)),
    enabledColumn,
  ],
  statuses: enabledChoices,
  instantSearch: true,
  fields: [
    { name: 'sku', label: words.sku, kind: 'text', required: true },
    nameField,
    { name: 'salePrice', label: words.salePrice, kind: 'decimal', required: true },
    { name: 'purchasePrice', label: words.purchasePrice, kind: 'decimal', required: true, initial: () => 0 },
    {
      name: 'quantity',
      label: commonText.quantity,
      kind: 'decimal',
      required: true,
      hint: words.itemQuantityHint,
      initial: () => 1,
    },
    taxField,
    { name: 'description', label: commonText.description, kind: 'long-text' },
    { name: 'image', label: commonText.image, kind: 'image' },
    enabledField,
  ],
  example: "--sku WORKSHOP --name 'Workshop, one day' --sale-price 1250 --tax 20%",
  nameOf: (row) => row.sku,
};
