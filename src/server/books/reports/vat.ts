import type { Output, Parsed } from '../../../api/index.ts';
import type { VatMove } from '../../../domain/books/vat-return.ts';
import { earliest, latest, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { monthsOf } from '../../../domain/periods.ts';
import { paymentKinds } from '../../../domain/purchases/payments.ts';
import type { Context } from '../../core/context.ts';
import { isOnDebits } from '../../reference/settings/vat-basis.ts';
import { liveVatMoves } from '../vat/moves.ts';
import { vatMovesIn } from '../vat/read.ts';
import { summedVatMoves } from '../vat/summed.ts';
import type { MonthAmount } from './grouping.ts';
import { monthly, negated } from './grouping.ts';
import { loadHome } from './home.ts';
import { monthlyPeriodAsked } from './period.ts';

type Report = Output<'reports.vat'>;

const kindsByNoun: Readonly<Record<string, Report['deductions'][number]['kind']>> = {
  expense: 'expense',
  'supplier-payment': 'supplier',
  'vendor-payment': 'vendor',
  claim: 'claim',
  bill: 'bill',
};

function vatByMonth(moves: readonly VatMove[]): MonthAmount[] {
  return moves.map(({ date, vatMinor }) => ({ month: monthOf(date), minor: vatMinor }));
}

/** A month at a time, so that memory does not grow with the period. */
function inParts(period: Period): Period[] {
  return monthsOf(period)
    .map(periodOf)
    .map(({ start, end }) => ({ start: latest(period.start, start), end: earliest(period.end, end) }));
}

/** One move for all those that the report does not tell apart. */
function merged(moves: readonly VatMove[]): VatMove[] {
  const keyOf = ({ date, side, category, rate, source }: VatMove): string =>
    `${monthOf(date)} ${side} ${category} ${rate} ${source.noun}`;
  return [...groupBy(moves, keyOf).values()].map((own) => ({
    ...own[0],
    baseMinor: sumOf(own, 'baseMinor'),
    vatMinor: sumOf(own, 'vatMinor'),
  }));
}

/** Asked for the other basis than the company's, it shows what that would give, locked months included. */
export async function vatReport(context: Context, input: Parsed<'reports.vat'>): Promise<Report> {
  const own = isOnDebits(context.company) ? 'invoices' : 'receipts';
  const { basis = own } = input;
  const period = monthlyPeriodAsked(context, input);
  const months = monthsOf(period);
  const home = await loadHome(context);
  const moves: VatMove[] = [];
  for (const part of inParts(period))
    moves.push(
      ...merged(
        await (basis === own
          ? vatMovesIn(context, part, summedVatMoves)
          : liveVatMoves(context, part, { supposed: basis })),
      ),
    );
  const [collected, deductible] = [
    moves.filter(({ side }) => side !== 'purchase'),
    moves.filter(({ side }) => side !== 'sale'),
  ];
  const totalOf = (some: readonly VatMove[] = []): { base: number; vat: number } => ({
    base: home.major(sumOf(some, 'baseMinor')),
    vat: home.major(sumOf(some, 'vatMinor')),
  });
  const rates = [...groupBy(collected, ({ category, rate }) => `${category} ${rate}`).values()]
    .map((some) => ({ category: some[0].category, rate: Number(some[0].rate), ...totalOf(some) }))
    .sort((a, b) => b.rate - a.rate || ascending(a.category, b.category));
  const byKind = groupBy(deductible, ({ source }) => kindsByNoun[source.noun]);
  const kinds = [...paymentKinds, ...(['claim', 'bill'] as const).filter((kind) => byKind.has(kind))];
  return {
    ...period,
    currency: home.option,
    months,
    basis,
    rates,
    deductions: kinds.map((kind) => ({ kind, ...totalOf(byKind.get(kind)) })),
    collected: monthly(home, months, vatByMonth(collected)),
    deductible: monthly(home, months, vatByMonth(deductible)),
    due: monthly(home, months, [...vatByMonth(collected), ...negated(vatByMonth(deductible))]),
  };
}
