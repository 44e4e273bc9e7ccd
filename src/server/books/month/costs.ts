import type { Month } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { convert, sum } from '../../../domain/money.ts';
import { costOf } from '../../../domain/sales/billables.ts';
import type { Context } from '../../core/context.ts';
import { billsFor } from '../../purchases/bills/work.ts';
import { defaultCurrency, exchangeOf, toHome } from '../../reference/currencies/amounts.ts';
import { claimNetIn } from '../../work/billings/claims.ts';
import { billedCosts } from '../reports/billed-costs.ts';
import { loadHome } from '../reports/home.ts';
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
  month: Month,
  items: readonly Item[],
): Promise<Map<Item, ItemCost>> {
  const { store } = context;
  const home = await defaultCurrency(context);
  const parts = await Promise.all(
    items.map(async (item) => {
      const { id, supplier_id, currency_id, purchase_currency_id } = item.agreement;
      const currency = await store.get('currencies', currency_id);
      const bought = item.claims ? currency : await store.get('currencies', purchase_currency_id ?? currency_id);
      const minor = sum([
        ...item.bookings.map(({ service, booked }) => costOf(service, booked, bought.decimals)),
        ...(await Promise.all((item.claims ?? []).map((claim) => claimNetIn(context, claim, currency)))),
      ]);
      const isOwn = bought.id === currency.id;
      const costMinor = await toHome(context, minor, bought, isOwn ? rateOf(item) : undefined);
      return {
        item,
        currency,
        month,
        costMinor,
        agreement_id: id,
        supplier_id: item.claims ? null : supplier_id,
        own: isOwn ? minor : undefined,
      };
    }),
  );
  const { shares } = await billedCosts(
    context,
    await loadHome(context),
    parts,
    await billsFor(context, [month, month]),
  );
  return new Map(
    parts.map((part) => {
      const { item, currency, own } = part;
      const homeMinor = shares.get(part)?.costMinor ?? part.costMinor;
      const converted = convert(homeMinor, exchangeOf(home), exchangeOf(currency, rateOf(item)));
      return [item, { homeMinor, minor: homeMinor === part.costMinor ? (own ?? converted) : converted }];
    }),
  );
}
