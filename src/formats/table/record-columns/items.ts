import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { currency, netPrice, optional, required, status, tax } from './shared.ts';

export const itemColumns = {
  sku: required('code', own.sku, 'Reference, Ref, Code, Code article'),
  name: required('text', common.name, 'Item, Article, Désignation, Libellé'),
  description: optional('text', common.description),
  salePrice: {
    ...required('decimal', own.salePrice, 'Price, Prix, Prix HT, Prix de vente HT, Unit price, Prix unitaire'),
    ...netPrice,
  },
  purchasePrice: { ...optional('decimal', own.purchasePrice, 'Cost, Coût, Prix d’achat HT'), ...netPrice },
  quantity: optional('decimal', common.quantity, 'Qty, Qté'),
  tax,
  status,
  /** Only to refuse another than the company's. */
  currency,
} as const;
