import { type SqlBool, sql } from 'kysely';
import { paymentKinds } from '../../../api/areas/books/dashboard.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import type { Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { monthsOf } from '../../../domain/periods.ts';
import type { Context } from '../../core/context.ts';
import { deductibleVat } from '../../purchases/costs.ts';
import { type MonthAmount, monthly, negated } from './grouping.ts';
import { type Home, loadHome } from './home.ts';
import { monthlyPeriodAsked } from './period.ts';
import type { VatEntry } from './vat-entries.ts';
import { invoicedVat } from './vat-invoiced.ts';
import { receivedVat } from './vat-received.ts';

type Report = Output<'reports.vat'>;
type Taxed = Pick<VatEntry, 'month' | 'base_minor' | 'vat_minor'>;

/** An invoice that states the option for VAT on debits owes its VAT when it is issued, whatever the basis. */
const statesDebits = sql<SqlBool>`invoices.vat_on_debits_terms <> ''`;

async function collectedVat(context: Context, home: Home, period: Period, basis: Report['basis']): Promise<VatEntry[]> {
  if (basis === 'invoices') return invoicedVat(context, home, period);
  return [
    ...(await invoicedVat(context, home, period, statesDebits)),
    ...(await receivedVat(context, home, period, sql`not (${statesDebits})`)),
  ];
}

function vatByMonth(entries: readonly Taxed[]): MonthAmount[] {
  return entries.map(({ month, vat_minor }) => ({ month, minor: vat_minor }));
}

export async function vatReport(context: Context, input: Parsed<'reports.vat'>): Promise<Report> {
  const { basis = context.company.vat_basis } = input;
  const period = monthlyPeriodAsked(context, input);
  const months = monthsOf(period);
  const home = await loadHome(context);
  const collected = await collectedVat(context, home, period, basis);
  const deductible = await deductibleVat(context, period);
  const totalOf = (entries: readonly Taxed[]): { base: number; vat: number } => ({
    base: home.major(sumOf(entries, 'base_minor')),
    vat: home.major(sumOf(entries, 'vat_minor')),
  });
  const rates = [...groupBy(collected, ({ category, rate }) => `${category} ${rate}`).values()]
    .map((entries) => ({ category: entries[0].category, rate: Number(entries[0].rate), ...totalOf(entries) }))
    .sort((a, b) => b.rate - a.rate || (a.category < b.category ? -1 : 1));
  const kinds = [
    ...paymentKinds,
    ...(['claim', 'bill'] as const).filter((one) => deductible.some(({ kind }) => kind === one)),
  ];
  return {
    ...period,
    currency: home.option,
    months,
    basis,
    rates,
    deductions: kinds.map((kind) => ({ kind, ...totalOf(deductible.filter((entry) => entry.kind === kind)) })),
    collected: monthly(home, months, vatByMonth(collected)),
    deductible: monthly(home, months, vatByMonth(deductible)),
    due: monthly(home, months, [...vatByMonth(collected), ...negated(vatByMonth(deductible))]),
  };
}
