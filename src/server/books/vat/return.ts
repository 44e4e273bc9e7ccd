import type { Output, Parsed } from '../../../api/index.ts';
import type { Placed } from '../../../domain/books/vat-return.ts';
import { creditAfter, fillReturn, placeMoves } from '../../../domain/books/vat-return.ts';
import type { Month, Period } from '../../../domain/calendar.ts';
import { addDays, addMonths, byDate, dayIn, latest, monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum, sumOf } from '../../../domain/money.ts';
import { monthCount } from '../../../domain/periods.ts';
import { ledgerRuleText } from '../../../i18n/books/ledger.ts';
import type { Context } from '../../core/context.ts';
import { amountIn, defaultCurrency } from '../../reference/currencies/amounts.ts';
import type { Home } from '../reports/home.ts';
import { loadHome } from '../reports/home.ts';
import { within } from '../reports/period.ts';
import { monthsAsked } from '../team/frame.ts';
import { liveVatDues } from './dues.ts';
import { liveVatMoves } from './moves.ts';
import { firstLiveDay, vatMovesIn } from './read.ts';
import { summedVatMoves } from './summed.ts';

type Report = Output<'reports.vatReturn'>;

/** How many months that are not locked a credit is followed back through. */
const OPEN_MONTHS_BACK = 12;

function lastMonth({ today }: Context): Period {
  return periodOf(addMonths(monthOf(today), -1));
}

/** As if every earlier return had covered as many months as this one, and none had asked for a refund. */
async function creditBefore(context: Context, period: Period): Promise<Minor> {
  const first = monthOf(period.start);
  const stored = await context.store
    .from('closed_months')
    .select(['month', 'vat_due_minor as minor'])
    .where('month', '<', first)
    .orderBy('month')
    .execute();
  const open = {
    start: latest(await firstLiveDay(context), dayIn(addMonths(first, -OPEN_MONTHS_BACK), 1)),
    end: addDays(period.start, -1),
  };
  const live = open.start <= open.end ? await liveVatDues(context, open) : [];
  const returnsBack = ({ month }: { month: Month }): number =>
    Math.ceil(monthCount({ start: dayIn(month, 1), end: open.end }) / monthCount(period));
  return creditAfter([...groupBy([...stored, ...live], returnsBack).values()].map((own) => sumOf(own, 'minor')));
}

/** The return in which a refund was asked for is not known, so line 22 cannot follow it. */
async function warnOfRefund({ store, notify }: Context, { start, end }: Period): Promise<void> {
  const refunds = store.from('categories').select('id').where('account_code', 'like', '44583%');
  const recent = store.from('payments').select('date').where('category_id', 'in', refunds);
  const refund = await recent
    .where(within('date', { start: addDays(start, -365), end }))
    .orderBy('date', 'desc')
    .executeTakeFirst();
  if (refund) notify('vat-refunded', ledgerRuleText.refunded({ day: refund.date }));
}

function documentsOf(home: Home, placed: readonly Placed[]): NonNullable<Report['documents']> {
  return [...groupBy(placed, ({ move }) => `${move.source.noun} ${move.source.id}`).values()]
    .map((own) => {
      const { source, piece, party, date } = (own.at(-1) ?? own[0]).move;
      const totalOf = (part: 'baseMinor' | 'vatMinor'): number =>
        home.major(sum(own.map(({ move, sign }) => sign * move[part])));
      return { ...source, piece, party, date, base: totalOf('baseMinor'), vat: totalOf('vatMinor') };
    })
    .filter(({ base, vat }) => base !== 0 || vat !== 0)
    .sort(byDate);
}

export async function vatReturn(
  context: Context,
  { line, credit, ...asked }: Parsed<'reports.vatReturn'>,
): Promise<Report> {
  const period = monthsAsked(asked, lastMonth(context));
  const home = await loadHome(context);
  const placed = placeMoves(await vatMovesIn(context, period, line ? liveVatMoves : summedVatMoves));
  const creditMinor =
    credit === undefined
      ? await creditBefore(context, period)
      : amountIn(await defaultCurrency(context), 'credit', credit);
  if (credit === undefined && creditMinor > 0) await warnOfRefund(context, period);
  const major = (minor: Minor | null): number | null => (minor === null ? null : home.major(minor));
  return {
    ...period,
    currency: home.option,
    lines: fillReturn(placed, creditMinor).map((one) => ({
      line: one.line,
      base: major(one.baseMinor),
      vat: major(one.vatMinor),
    })),
    ...(line && {
      line,
      documents: documentsOf(
        home,
        placed.filter((one) => one.line === line),
      ),
    }),
  };
}

export async function desReport(context: Context, asked: Parsed<'reports.des'>): Promise<Output<'reports.des'>> {
  const period = monthsAsked(asked, lastMonth(context));
  const home = await loadHome(context);
  const services = (await vatMovesIn(context, period)).filter(
    ({ vatNumber, isGoods }) => vatNumber !== undefined && !isGoods && !vatNumber.startsWith('FR'),
  );
  const rows = [...groupBy(services, ({ date, vatNumber, party }) => `${monthOf(date)} ${vatNumber || party}`).values()]
    .map((own) => ({
      month: monthOf(own[0].date),
      customer: own[0].party,
      vatNumber: own[0].vatNumber ?? '',
      amount: home.major(sumOf(own, 'baseMinor')),
      documents: [...new Set(own.map(({ piece }) => piece))],
    }))
    .filter(({ amount }) => amount !== 0);
  for (const { customer: name } of rows.filter(({ vatNumber }) => !vatNumber))
    context.notify('no-vat-number', ledgerRuleText.noVatNumber({ name }));
  return { ...period, currency: home.option, rows, total: home.major(sumOf(services, 'baseMinor')) };
}
