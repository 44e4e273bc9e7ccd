import type { Parsed } from '../../../api/index.ts';
import { addDays, type Day } from '../../../domain/calendar.ts';
import { limits } from '../../../domain/limits.ts';
import { refused } from '../../../domain/problem.ts';
import { type Prices, pricesOn } from '../../../domain/work/services.ts';
import { dealRuleText } from '../../../i18n/work/deal-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { refreshInvoicedUnder } from '../timesheets/billing.ts';
import { isServiceBilledWhole, lastBilledDay } from './billed.ts';
import { rateChanges, toService } from './rated-services.ts';

function isSame(first: Prices, second: Prices): boolean {
  return first.salePrice === second.salePrice && first.purchasePrice === second.purchasePrice;
}

async function checkUnbilledFrom(context: Context, service: Row<'services'>, from: Day): Promise<void> {
  const { name } = service;
  if (await isServiceBilledWhole(context, service))
    throw refused('price-fixed', dealRuleText.rateBilledWhole({ name }));
  const day = await lastBilledDay(context, service);
  if (day && day >= from) throw refused('price-fixed', dealRuleText.rateBilled({ name, day }));
}

/** Sets a service's prices from a day on, in place of any change on that day. The prices of the day before remove it. */
export async function changeRate(context: Context, input: Parsed<'agreements.changeRate'>): Promise<Row<'agreements'>> {
  const { store } = context;
  const { from } = input;
  const agreement = await find(context, 'agreements', input.id);
  const row = await find(context, 'services', input.service, {
    field: 'service',
    having: { agreement_id: agreement.id },
    offers: (all) => all,
  });
  const { name } = row;
  if (row.kind === 'fixed') throw refused('fixed-price', dealRuleText.rateOfFixed({ name }));
  const changes = (await rateChanges(context, [row.id])).get(row.id) ?? [];
  const service = toService(row, changes);
  const current = pricesOn(service, from);
  const prices = { salePrice: input.salePrice, purchasePrice: input.purchasePrice ?? current.purchasePrice };
  if (isSame(prices, current)) {
    context.notify('unchanged', dealRuleText.sameRate({ name, day: from }));
    return agreement;
  }
  await checkUnbilledFrom(context, row, from);
  const columns = { sale_price: prices.salePrice, purchase_price: prices.purchasePrice };
  const replaced = changes.find(({ from_date }) => from_date === from);
  if (!replaced) {
    const max = limits.rateChangesPerService;
    if (changes.length >= max) throw refused('too-many', dealRuleText.tooManyRates({ name, max }));
    await store.insert('rate_changes', { ...columns, service_id: row.id, from_date: from });
  } else if (isSame(prices, pricesOn(service, addDays(from, -1)))) await store.remove('rate_changes', replaced);
  else await store.update('rate_changes', replaced, columns);
  await refreshInvoicedUnder(context, agreement.id);
  if (from > agreement.end_date)
    context.notify('rate-after-end', dealRuleText.rateAfterEnd({ number: agreement.number, day: agreement.end_date }));
  return agreement;
}
