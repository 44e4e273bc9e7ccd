import type { VatCategory } from '../../../domain/documents/totals.ts';
import { fold } from '../../../domain/plain-text.ts';
import { untaxedText } from '../../../i18n/admin/starting-data.ts';
import type { Translate } from '../../../i18n/text.ts';
import type { Store } from '../../core/store.ts';
import { bit } from '../../db/columns.ts';
import { isOrdinary } from '../../reference/taxes/choose.ts';

const categories: Readonly<Record<keyof typeof untaxedText, VatCategory>> = {
  reverseCharge: 'AE',
  outsideEu: 'G',
  exportedGoods: 'G',
  training: 'E',
  smallBusiness: 'E',
};

/**
 * The taxes at 0% that carry a legal wording. Whatever named a tax before still does: a name that the company has is
 * left to it, and where `0%` names its one exemption, the new ones come disabled so that it goes on doing so.
 */
export async function addUntaxed(store: Store, t: Translate): Promise<void> {
  const own = await store.rows('taxes', {});
  const atZero = own.filter(({ rate, enabled }) => rate === '0' && enabled);
  const enabled = bit(atZero.length !== 1 || atZero.every(isOrdinary));
  for (const key of Object.keys(categories) as (keyof typeof categories)[]) {
    const { name, reason } = untaxedText[key];
    if (own.some((tax) => [name.en, name.fr].map(fold).includes(fold(tax.name)))) continue;
    const tax = { name: t(name), rate: '0', category: categories[key], reason: t(reason), enabled };
    await store.insert('taxes', tax, { audited: false });
  }
}
