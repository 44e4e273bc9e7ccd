import { sql } from 'kysely';
import type { ByCategory } from '../../../api/areas/books/reports.ts';
import type { Month, Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/lookup.ts';
import { type MonthAmount, monthly } from './grouping.ts';
import type { Home } from './home.ts';
import { monthOfColumn, within } from './period.ts';

/** Money in, net of refunds, and money out. Transfers are in neither. */
type Flow = 'revenues' | 'payments';

export interface Cash extends MonthAmount {
  readonly category_id: number;
}

export async function cashTotal({ store }: Context, flow: Flow, period: Period): Promise<Minor> {
  const total = store.from(flow).select(sql<Minor | null>`sum(home_minor)`.as('minor'));
  return (await total.where(within('date', period)).executeTakeFirstOrThrow()).minor ?? 0;
}

/** By month and category. */
export function cashIn({ store }: Context, flow: Flow, period: Period): Promise<Cash[]> {
  return store
    .from(flow)
    .select([monthOfColumn('date').as('month'), 'category_id', sql<Minor>`sum(home_minor)`.as('minor')])
    .where(within('date', period))
    .groupBy(sql`1, 2`)
    .execute();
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
