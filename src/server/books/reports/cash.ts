import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { ByCategory } from '../../../api/areas/books/reports.ts';
import type { Month, Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import { isIncome } from '../../purchases/payments/income.ts';
import { type MonthAmount, monthly } from './grouping.ts';
import type { Home } from './home.ts';
import { monthOfColumn, within } from './period.ts';

/** Money in, net of refunds and with other income, and money out. Transfers are in neither. */
type Flow = 'revenues' | 'payments';

export interface Cash extends MonthAmount {
  readonly category_id: number;
}

function sums(
  { store }: Context,
  table: Flow,
  period: Period,
  among: Expression<SqlBool> = sql.lit(true),
): Promise<Cash[]> {
  return store
    .from(table)
    .select([monthOfColumn('date').as('month'), 'category_id', sql<Minor>`sum(home_minor)`.as('minor')])
    .where(within('date', period))
    .where(among)
    .groupBy(sql`1, 2`)
    .execute();
}

/** By month and category. */
export async function cashIn(context: Context, flow: Flow, period: Period): Promise<Cash[]> {
  const kept = await sums(context, 'payments', period, isIncome(context, flow === 'revenues'));
  if (flow === 'payments') return kept;
  return [...(await sums(context, flow, period)), ...kept.map((cash) => ({ ...cash, minor: -cash.minor }))];
}

export async function cashTotal(context: Context, flow: Flow, period: Period): Promise<Minor> {
  const totalOf = async (table: Flow, among: Expression<SqlBool>): Promise<Minor> => {
    const total = context.store.from(table).select(sql<Minor | null>`sum(home_minor)`.as('minor'));
    return (await total.where(within('date', period)).where(among).executeTakeFirstOrThrow()).minor ?? 0;
  };
  const kept = await totalOf('payments', isIncome(context, flow === 'revenues'));
  return flow === 'payments' ? kept : (await totalOf(flow, sql.lit(true))) - kept;
}

/** The largest category first. */
export async function byCategory(
  context: Context,
  home: Home,
  months: readonly Month[],
  cash: readonly Cash[],
): Promise<ByCategory> {
  const rows = await Promise.all(
    [...groupBy(cash, ({ category_id }) => category_id)].map(async ([id, amounts]) => ({
      category: await optionOf(context, 'categories', id),
      ...monthly(home, months, amounts),
    })),
  );
  rows.sort((a, b) => b.total - a.total || Number(a.category.value) - Number(b.category.value));
  return { rows, ...monthly(home, months, cash) };
}
