import { sql } from 'kysely';
import { type Day, type Month, monthOf, type Period } from '../../../domain/calendar.ts';
import {
  type Decimal,
  exact,
  fromMicro,
  type Minor,
  percentOf,
  roundMinor,
  roundToMinor,
} from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Home } from './home.ts';

/** One service's days on one timesheet, priced in the default currency. */
export interface Work {
  readonly month: Month;
  readonly agreement_id: number;
  readonly customer_id: number;
  readonly consultant_id: number;
  /** Null for work done in-house, whose cost is owed to nobody. */
  readonly supplier_id: number | null;
  readonly isInPeriod: boolean;
  readonly daysMicro: number;
  readonly salesMinor: Minor;
  readonly costMinor: Minor;
  /** The cost with the supplier's VAT. */
  readonly owedMinor: Minor;
}

function daysUpTo({ store }: Context, { start, end }: Period) {
  const dayOf = (day: Day) => sql`(${monthOf(day)}, ${sql.lit(Number(day.slice(8)))})`;
  return store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .select([
      'timesheet_id',
      'service_id',
      sql<number>`case when (month, day_of_month) >= ${dayOf(start)} then 1 else 0 end`.as('in_period'),
      sql<number>`cast(sum(day_micro) as bigint)`.as('micro'),
    ])
    .where(sql<boolean>`(month, day_of_month) <= ${dayOf(end)}`)
    .groupBy(sql`1, 2, 3`);
}

/** All the work up to the end of the period. Billed days keep their invoice's exchange rate; others take today's. */
export async function workUpTo(context: Context, home: Home, period: Period): Promise<Work[]> {
  const rows = await context.store
    .from('agreements')
    .innerJoin('services', 'services.agreement_id', 'agreements.id')
    .innerJoin(daysUpTo(context, period).as('days'), 'days.service_id', 'services.id')
    .innerJoin('timesheets', 'timesheets.id', 'days.timesheet_id')
    .innerJoin('currencies', 'currencies.id', 'agreements.currency_id')
    .leftJoin('taxes', 'taxes.id', 'services.supplier_tax_id')
    .leftJoin('billings', (join) =>
      join
        .onRef('billings.agreement_id', '=', 'agreements.id')
        .on(sql<boolean>`coalesce(billings.timesheet_id, timesheets.id) = timesheets.id`),
    )
    .leftJoin('invoices', (join) =>
      join.onRef('invoices.id', '=', 'billings.invoice_id').onRef('invoices.currency_id', '=', 'currencies.id'),
    )
    .select([
      'timesheets.month',
      'services.agreement_id',
      'agreements.customer_id',
      'timesheets.consultant_id',
      'supplier_id',
    ])
    .select(['in_period', 'micro', 'sale_price', 'purchase_price', 'taxes.rate as tax_rate', 'decimals'])
    .select(['agreements.currency_id', sql<Decimal>`coalesce(exchange_rate, currencies.rate)`.as('exchange_rate')])
    .execute();
  return rows.map((row) => {
    const { month, agreement_id, customer_id, consultant_id, supplier_id } = row;
    const priced = (price: Decimal): Minor => roundToMinor(exact(fromMicro(row.micro)).times(price), row.decimals);
    const cost = priced(row.purchase_price);
    const vat = roundMinor(percentOf(cost, row.tax_rate ?? '0'));
    return {
      month,
      agreement_id,
      customer_id,
      consultant_id,
      supplier_id,
      isInPeriod: row.in_period === 1,
      daysMicro: row.micro,
      salesMinor: home.convert(priced(row.sale_price), row),
      costMinor: home.convert(cost, row),
      owedMinor: home.convert(cost + vat, row),
    };
  });
}
