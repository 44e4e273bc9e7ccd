import type { Month } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { convert, sum } from '../../../domain/money.ts';
import { costOf } from '../../../domain/sales/billables.ts';
import type { Context } from '../../core/context.ts';
import { billsFor } from '../../purchases/bills/work.ts';
import { exchangeOf } from '../../reference/currencies/amounts.ts';
import { purchaseCurrencyOf } from '../../work/agreements/deal.ts';
import { claimNetIn } from '../../work/billings/claims.ts';
import { billedCosts } from '../reports/billed-costs.ts';
import type { Home } from '../reports/home.ts';
import type { Item } from './item.ts';

/** What a row costs: in its agreement's currency, and in the default one. */
export interface ItemCost {
  readonly minor: Minor;
  readonly homeMinor: Minor;
}

/** The rate of its invoice, once it has one. */
export function rateOf({ invoice, agreement }: Item): Decimal | undefined {
  return invoice?.currency_id === agreement.currency_id ? invoice.exchange_rate : undefined;
}

/** Each row's time at its purchase prices or, once its supplier has billed, its share of the bill. */
export async function costsOfItems(
  context: Context,
  home: Home,
  month: Month,
  items: readonly Item[],
): Promise<Map<Item, ItemCost>> {
  const parts = items.map((item) => {
    const { agreement, bookings, claims } = item;
    const currency = home.currencyOf(agreement.currency_id);
    const bought = claims ? currency : home.currencyOf(purchaseCurrencyOf(agreement));
    const minor = sum([
      ...bookings.map(({ service, booked }) => costOf(service, booked, bought.decimals)),
      ...(claims ?? []).map((claim) => claimNetIn(claim, home.currency, currency)),
    ]);
    const isOwn = bought.id === currency.id;
    return {
      item,
      currency,
      month,
      costMinor: home.worth(minor, bought.id, isOwn ? rateOf(item) : undefined),
      agreement_id: agreement.id,
      supplier_id: claims ? null : agreement.supplier_id,
      own: isOwn ? minor : undefined,
    };
  });
  const { shares } = await billedCosts(context, home, parts, await billsFor(context, [month, month]));
  return new Map(
    parts.map((part) => {
      const { item, currency, own } = part;
      const homeMinor = shares.get(part)?.costMinor ?? part.costMinor;
      const same = homeMinor === part.costMinor ? own : undefined;
      const minor = same ?? convert(homeMinor, exchangeOf(home.currency), exchangeOf(currency, rateOf(item)));
      return [item, { homeMinor, minor }];
    }),
  );
}
