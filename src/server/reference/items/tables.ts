import type { Decimal } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type Bit, type CompanyRecord, type Defaulted, keeps, type Records, type Words } from '../../db/columns.ts';

export const items: Records<
  CompanyRecord & {
    sku: string;
    name: string;
    description: Words;
    sale_price: Decimal;
    purchase_price: Decimal;
    quantity: Decimal;
    tax_id: number | null;
    image: string | null;
    enabled: Defaulted<Bit>;
  }
> = {
  noun: nounText.item,
  plural: nounText.items,
  label: ['name'],
  searched: ['sku', 'description'],
  names: ['sku', 'name'],
  references: { tax_id: keeps('taxes') },
  files: { image: 'items.get' },
};
