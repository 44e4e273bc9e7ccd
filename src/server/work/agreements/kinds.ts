import type { Parsed } from '../../../api/index.ts';
import { type Day, isDay, latest } from '../../../domain/calendar.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { endOfPeriods, periodsAfterMove, periodsToCover } from '../../../domain/work/recurrence.ts';
import { agreementRuleText } from '../../../i18n/work/agreement-rules.ts';
import { dealRuleText } from '../../../i18n/work/deal-rules.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { isInvoiced } from './billed.ts';
import { datesOf } from './deal.ts';

type Agreement = Row<'agreements'>;
type Service = Row<'services'>;
type ServiceInput = Parsed<'agreements.create'>['services'][number];

const WHOLE_NUMBER = /^[1-9]\d*$/;

/** A service's kind, and the columns that depend on it. A recurring one covers the agreement unless it says otherwise. */
export function kindColumns(
  agreement: Agreement,
  input: ServiceInput,
  path: string,
  stored: Service | undefined,
): Changes<'services'> {
  const { kind = stored?.kind ?? 'time', unit } = input;
  if (kind !== 'recurring') {
    // A service that was read while it recurred may be sent back with only its kind changed.
    if (input.every && input.every !== stored?.every) throw invalidField(`${path}.every`, dealRuleText.onlyRecurring);
    if (input.ahead && !stored?.ahead) throw invalidField(`${path}.ahead`, dealRuleText.onlyRecurring);
    return { kind, unit, every: null, ahead: 0 };
  }
  const { every = stored?.every, ahead = stored?.ahead === 1 } = input;
  if (!every) throw invalidField(`${path}.every`, dealRuleText.everyRequired);
  const quantity =
    input.quantity ?? (stored?.every === every ? stored.quantity : String(periodsToCover(datesOf(agreement), every)));
  if (!WHOLE_NUMBER.test(quantity)) throw invalidField(`${path}.quantity`, dealRuleText.wholePeriods);
  return { kind, unit, every, ahead: bit(ahead), quantity };
}

/** Where a new agreement that was given no end has one all the same: with the last of its periods. */
export function endOfRecurring(start: Day, services: readonly ServiceInput[]): Day | undefined {
  const [first, ...others] = services
    .flatMap(({ every, quantity = '' }) =>
      every && WHOLE_NUMBER.test(quantity) ? endOfPeriods(start, every, Number(quantity)) : [],
    )
    .filter(isDay);
  return first && latest(first, ...others);
}

/** Keeps the quantities of recurring services in step with the agreement's dates. */
export async function followDates({ store }: Context, agreement: Agreement, before: Agreement): Promise<void> {
  if (agreement.start_date === before.start_date && agreement.end_date === before.end_date) return;
  for (const service of await store.parts('services', 'agreement_id', agreement.id)) {
    if (!service.every) continue;
    const quantity = String(
      periodsAfterMove(Number(service.quantity), service.every, datesOf(before), datesOf(agreement)),
    );
    if (quantity !== service.quantity) await store.update('services', service, { quantity });
  }
}

/** What is invoiced or booked of a service keeps its meaning. */
export async function changeService(context: Context, stored: Service, changes: Changes<'services'>): Promise<void> {
  const { store } = context;
  const differs = (...columns: (keyof Changes<'services'>)[]): boolean =>
    columns.some((column) => changes[column] !== undefined && changes[column] !== stored[column]);
  const { name } = stored;
  const isFixed = stored.kind === 'fixed';
  const isRepriced = differs('sale_price', 'purchase_price') || (isFixed && differs('quantity'));
  const isRecast = differs('kind', 'unit', 'every');
  if ((isRepriced || isRecast) && (await isInvoiced(context, stored))) {
    if (isRecast) throw refused('kind-fixed', dealRuleText.kindFixed({ name }));
    throw refused('price-fixed', (isFixed ? dealRuleText.fixedPriceBilled : agreementRuleText.priceFixed)({ name }));
  }
  const booked = store.from('timesheet_entries').select('id').where('service_id', '=', stored.id).limit(1);
  if (differs('unit') && (await booked.executeTakeFirst())) throw refused('in-use', dealRuleText.unitBooked({ name }));
  // A day's rate means nothing as a month's, or as a fixed price.
  for (const rate of isRecast ? await store.parts('rate_changes', 'service_id', stored.id) : [])
    await store.remove('rate_changes', rate);
  await store.update('services', stored, changes);
}
