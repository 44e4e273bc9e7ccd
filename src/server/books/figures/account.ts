import { sql } from 'kysely';
import type { Output } from '../../../api/index.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { type Minor, sumOf, toMajor } from '../../../domain/money.ts';
import { lastTwelveMonths, monthsOf } from '../../../domain/periods.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { monthOfColumn } from '../reports/period.ts';

export async function accountFigures(context: Context, input: { id: string }): Promise<Output<'figures.account'>> {
  const { store, today } = context;
  const account = await find(context, 'accounts', input.id);
  const { decimals } = await store.get('currencies', account.currency_id);
  const year = lastTwelveMonths(today);
  const flows = await store
    .from('transactions')
    .select([
      monthOfColumn('date').as('month'),
      sql<Minor>`sum(amount_minor)`.as('net'),
      sql<Minor>`sum(case when amount_minor > 0 then amount_minor else 0 end)`.as('received'),
    ])
    .where('account_id', '=', account.id)
    .where('date', '>=', year.start)
    .groupBy(sql`1`)
    .execute();
  const lines = store.from('statement_lines').select('date').where('account_id', '=', account.id);
  const { net = 0, received = 0 } = flows.find(({ month }) => month === monthOf(today)) ?? {};
  const movedAfter = (last: string): Minor =>
    sumOf(
      flows.filter(({ month }) => month > last),
      'net',
    );
  return {
    inThisMonth: toMajor(received, decimals),
    outThisMonth: toMajor(received - net, decimals),
    lastStatementLine: (await lines.orderBy('date', 'desc').limit(1).executeTakeFirst())?.date ?? null,
    balances: monthsOf(year).map((month) => toMajor(account.balance_minor - movedAfter(month), decimals)),
  };
}
