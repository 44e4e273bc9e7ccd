import { type Decimal, decimal, exact, roundToMinor } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { rateBorne } from '../../../domain/purchases/included-vat.ts';
import type { Context } from '../../core/context.ts';

/** Cents tell which rate is meant, whatever the currency. */
const COMPARED_DECIMALS = 2;

export async function ratesOf({ store }: Context): Promise<Decimal[]> {
  return (await store.rows('taxes', { enabled: 1 })).map(({ rate }) => decimal(rate));
}

/** `TVA` alone heads both rates and amounts. */
export function isBareVat(header: string | undefined): boolean {
  return /^(tva|vat|taxe?)$/.test(fold(header ?? ''));
}

/** The rate at which `vat` is the VAT on `net`, if the company has one. */
export function rateGiving(net: Decimal, vat: Decimal, rates: readonly Decimal[]): Decimal | undefined {
  const vatMinor = roundToMinor(exact(vat), COMPARED_DECIMALS);
  return rateBorne({ grossMinor: roundToMinor(exact(net).plus(vat), COMPARED_DECIMALS), vatMinor }, rates);
}
