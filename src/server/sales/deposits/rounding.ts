import type { VatShare } from '../../../domain/documents/totals.ts';
import { closingRounding, type RatedAmount } from '../../../domain/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import { sharesOf } from '../../documents/pricing.ts';
import { fixedPriceAt, type Place } from './deduct.ts';

/** The VAT of the earlier invoices that ask for the fixed price, less that of their credit notes. */
async function askedBefore({ store }: Context, { agreement, isBefore }: Place): Promise<VatShare[]> {
  const fixed = store
    .from('billings')
    .select('invoice_id')
    .where('agreement_id', '=', agreement.id)
    .where('kind', 'in', ['milestone', 'balance']);
  const invoices = await store
    .from('invoices')
    .select(['id', 'stage', 'kind'])
    .where('agreement_id', '=', agreement.id)
    .where('currency_id', '=', agreement.currency_id)
    .where((eb) => eb('kind', '=', 'deposit').or('deducted_minor', '>', 0).or('id', 'in', fixed))
    .execute();
  const ids = invoices.filter(isBefore).map(({ id }) => id);
  if (ids.length === 0) return [];
  const notes = store.from('credit_notes').select('id').where('invoice_id', 'in', ids);
  const invoiced = await store.from('invoice_vat').selectAll().where('invoice_id', 'in', ids).execute();
  const credited = await store.from('credit_note_vat').selectAll().where('credit_note_id', 'in', notes).execute();
  return [
    ...sharesOf(invoiced),
    ...sharesOf(credited).map((share) => ({ ...share, baseMinor: -share.baseMinor, vatMinor: -share.vatMinor })),
  ];
}

/** What a draft adds to its VAT at each rate, if it is the one that completes the fixed price. */
export async function roundingsOf(
  context: Context,
  place: Place,
  breakdown: readonly VatShare[],
  decimals: number,
): Promise<RatedAmount[]> {
  const others = await askedBefore(context, place);
  return breakdown.map((share) => ({
    category: share.category,
    rate: share.rate,
    minor: closingRounding(share, others, fixedPriceAt(place, share), decimals),
  }));
}
