import type { Output } from '../../../api/index.ts';
import type { VatCategory } from '../../../domain/documents/totals.ts';
import { type Decimal, decimal } from '../../../domain/money.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalidField, isProblem, notFound } from '../../../domain/problem.ts';
import { readWithMark } from '../../../domain/typed-values.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import type { Context } from '../../core/context.ts';
import { ambiguous, find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

type Tax = Row<'taxes'>;
export type TaxOption = Output<'taxes.options'>[number];

const NAMED_LINES = 3;

/** A line of an issued invoice gives the rate and category that it froze. */
export function taxOption(tax: Tax, frozen: { rate: Decimal; category: VatCategory } = tax): TaxOption {
  return { value: tax.id, label: tax.name, value2: Number(frozen.rate), category: frozen.category };
}

/** The rate that a key such as `5,5 %` spells, if it is one. */
export function rateNamedBy(key: string): Decimal | undefined {
  const rate = /^[\d.,]+\s*%$/.test(key) ? readWithMark(key.replace(',', '.'), '.') : undefined;
  return rate === undefined ? undefined : decimal(rate);
}

/** Among several taxes at one rate, the rate alone means the ordinary one. */
export function isOrdinary({ category }: Tax): boolean {
  return category === 'S' || category === 'Z';
}

async function taxAtRate({ store }: Context, key: string, field: string): Promise<Tax | undefined> {
  const rate = rateNamedBy(key);
  if (rate === undefined) return undefined;
  const taxes = await store.from('taxes').selectAll().where('rate', '=', rate).where('enabled', '=', 1).execute();
  const ordinary = taxes.filter(isOrdinary);
  if (taxes.length > 1 && ordinary.length !== 1) throw ambiguous('taxes', key, taxes, field);
  return ordinary[0] ?? taxes[0];
}

/** A bare number is an id, though whoever typed one that names nothing probably meant a rate. */
export async function findTax(context: Context, key: string, field: string): Promise<Tax> {
  try {
    return await find(context, 'taxes', key, { field });
  } catch (error) {
    if (!isProblem(error) || error.status !== 404 || !/^\d+([.,]\d+)?$/.test(key)) throw error;
    const reason = referenceText.notTaxId({ key });
    throw notFound(reason, { [field]: reason });
  }
}

/** A tax is also named by its rate, as `20%`. A disabled one is taken only if it is among those `kept` so far. */
export async function chooseTax(
  context: Context,
  key: string,
  field: string,
  kept: readonly (number | null)[] = [],
): Promise<Tax> {
  const tax = (await taxAtRate(context, key, field)) ?? (await findTax(context, key, field));
  if (tax.enabled === 0 && !kept.includes(tax.id)) throw invalidField(field, recordText.disabled({ name: tax.name }));
  return tax;
}

export async function taxOrNull({ store }: Context, id: number | null): Promise<Tax | null> {
  return id === null ? null : store.get('taxes', id);
}

/** For lines whose tax was left out, as opposed to cleared. A firm that has no rate above 0 charges none anyway. */
export async function warnOfNoTax(
  { store, notify }: Context,
  untaxed: readonly { name?: string | undefined }[],
  side: 'sale' | 'purchase' = 'sale',
): Promise<void> {
  if (untaxed.length === 0 || (await store.rows('taxes', { enabled: 1 })).every(({ rate }) => rate === '0')) return;
  const names = untaxed.slice(0, NAMED_LINES).map(({ name = '' }) => oneLine(name));
  const values = { names: names.join(', ') + (untaxed.length > NAMED_LINES ? '…' : '') };
  if (side === 'sale') notify('no-tax', slipText.noTax(values));
  else notify('no-supplier-tax', slipText.noSupplierTax(values));
}
