import type { Option } from '../../../api/core/shapes.ts';
import type { Output } from '../../../api/index.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { daysBetween } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { percentMinor, prorate } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Home, Rated } from '../reports/home.ts';

type Kind = Output<'reports.accruals'>['rows'][number]['kind'];

/** In the default currency, before tax. */
export interface Accrual {
  readonly kind: Kind;
  readonly contactId: number;
  readonly reference: Option & { readonly noun: 'agreement' | 'invoice' | 'bill' };
  readonly categoryId: number;
  readonly netMinor: Minor;
  readonly vatMinor: Minor;
}

/** What is earned by the end of `day`: a period by its calendar days, and anything else on its day. */
export function earnedBy(day: Day, minor: Minor, covers: Period | null, due: Day | null): Minor {
  if (!covers) return due !== null && due <= day ? minor : 0;
  const days = daysBetween(covers.start, covers.end) + 1;
  return prorate(minor, Math.min(Math.max(daysBetween(covers.start, day) + 1, 0), days), days);
}

export async function ofService(
  context: Context,
  home: Home,
  kind: 'unbilled' | 'unreceived',
  serviceId: number,
  minor: Minor,
  from?: Rated,
): Promise<Accrual> {
  const { store } = context;
  const service = await store.get('services', serviceId);
  const agreement = await store.get('agreements', service.agreement_id);
  const isSale = kind === 'unbilled';
  const currency = await store.get(
    'currencies',
    (isSale ? null : agreement.purchase_currency_id) ?? agreement.currency_id,
  );
  const netMinor = home.convert(minor, from ?? { currency_id: currency.id, exchange_rate: currency.rate });
  const tax = await taxOrNull(context, isSale ? service.customer_tax_id : service.supplier_tax_id);
  return {
    ...{ kind, netMinor, vatMinor: percentMinor(netMinor, tax?.rate ?? '0') },
    contactId: isSale ? agreement.customer_id : (agreement.supplier_id ?? 0),
    reference: { ...toOption('agreements', agreement), noun: 'agreement' },
    categoryId: isSale ? agreement.customer_category_id : (agreement.supplier_category_id ?? 0),
  };
}
