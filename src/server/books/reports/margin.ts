import { sql } from 'kysely';
import type { Margin, MarginGrouping, SupplierAccount } from '../../../api/areas/books/reports.ts';
import type { Option } from '../../../api/core/shapes.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import type { Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { fromMicro, type Minor, prorate, sumOf, toMajor } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import { payeeId } from '../../purchases/payments/settles.ts';
import { claimCosts } from './claim-costs.ts';
import { type Home, loadHome } from './home.ts';
import { periodAsked } from './period.ts';
import { scheduledSales } from './scheduled-sales.ts';
import { exchangeGains } from './supplier-exchange.ts';
import { missionBills, type Work, workUpTo } from './work.ts';

type Report = Output<'reports.margin'>;

interface SupplierEntry {
  readonly supplierId: number;
  readonly isInPeriod: boolean;
  readonly owedMinor: Minor;
  readonly paidMinor: Minor;
}

const groups = {
  agreement: ['agreement_id', 'agreements'],
  customer: ['customer_id', 'contacts'],
  consultant: ['consultant_id', 'users'],
} as const;

function marginOf(home: Home, work: readonly Work[]): Margin {
  const [sales, cost] = [sumOf(work, 'salesMinor'), sumOf(work, 'costMinor')];
  return {
    days: Number(fromMicro(sumOf(work, 'daysMicro'))),
    sales: home.major(sales),
    cost: home.major(cost),
    margin: home.major(sales - cost),
    rate: sales === 0 ? null : toMajor(prorate(1000, sales - cost, sales), 1),
  };
}

async function groupOf(context: Context, by: MarginGrouping, work: Work): Promise<Option> {
  if (by === 'month') return { value: work.month, label: work.month };
  const [column, table] = groups[by];
  const id = work[column];
  return id === null ? { value: '', label: context.t(billingText.noConsultant) } : optionOf(context, table, id);
}

/** Months in their order, and anything else by its margin. */
async function marginRows(context: Context, home: Home, by: MarginGrouping, work: Work[]): Promise<Report['rows']> {
  const grouped = groupBy(work, (done) => (by === 'month' ? done.month : done[groups[by][0]]));
  const rows = await Promise.all(
    [...grouped.values()].map(async (own) => ({
      group: await groupOf(context, by, own[0]),
      customer: by === 'agreement' ? await groupOf(context, 'customer', own[0]) : null,
      ...marginOf(home, own),
    })),
  );
  return rows.sort((a, b) => (by === 'month' ? 0 : b.margin - a.margin) || ascending(a.group.label, b.group.label));
}

async function supplierEntries(
  context: Context,
  home: Home,
  period: Period,
  work: readonly Work[],
): Promise<SupplierEntry[]> {
  const { store } = context;
  const suppliers = store.from('contacts').select('id').where('kind', '=', 'supplier');
  const bills = missionBills(context).select('id').where('supplier_id', 'in', suppliers);
  const paid = store
    .from('payments')
    .where((eb) => eb('kind', '=', 'supplier').or('bill_id', 'in', bills))
    .where('date', '<=', period.end);
  const payments = await paid
    .select([
      sql<number>`${payeeId}`.as('supplierId'),
      sql<number>`case when date >= ${period.start} then 1 else 0 end`.as('inPeriod'),
      sql<Minor>`sum(home_minor)`.as('paidMinor'),
    ])
    .groupBy(sql`1, 2`)
    .execute();
  const gains = await exchangeGains(context, home, paid, work);
  return [
    ...payments.map(({ inPeriod, ...sums }) => ({ ...sums, isInPeriod: inPeriod === 1, owedMinor: 0 })),
    // In no period's figures, and so only in what is left to pay.
    ...gains.map(({ supplierId, gainMinor }) => ({
      supplierId,
      isInPeriod: false,
      owedMinor: 0,
      paidMinor: gainMinor,
    })),
    ...work.flatMap(({ supplier_id, isInPeriod, owedMinor }) =>
      supplier_id === null ? [] : { supplierId: supplier_id, isInPeriod, owedMinor, paidMinor: 0 },
    ),
  ];
}

function accountOf(home: Home, entries: readonly SupplierEntry[]): SupplierAccount {
  const inPeriod = entries.filter(({ isInPeriod }) => isInPeriod);
  return {
    owed: home.major(sumOf(inPeriod, 'owedMinor')),
    paid: home.major(sumOf(inPeriod, 'paidMinor')),
    outstanding: home.major(sumOf(entries, 'owedMinor') - sumOf(entries, 'paidMinor')),
  };
}

async function supplierRows(context: Context, home: Home, entries: SupplierEntry[]): Promise<Report['suppliers']> {
  const rows = await Promise.all(
    [...groupBy(entries, ({ supplierId }) => supplierId)].map(async ([id, own]) => ({
      supplier: await optionOf(context, 'contacts', id),
      ...accountOf(home, own),
    })),
  );
  return rows
    .filter(({ owed, paid, outstanding }) => owed || paid || outstanding)
    .sort((a, b) => b.outstanding - a.outstanding || ascending(a.supplier.label, b.supplier.label));
}

export async function marginReport(context: Context, input: Parsed<'reports.margin'>): Promise<Report> {
  const { by = 'agreement' } = input;
  const period = periodAsked(context, input);
  const home = await loadHome(context);
  const work = await workUpTo(context, home, period);
  const worked = work.filter(({ isInPeriod }) => isInPeriod);
  const inPeriod = [
    ...worked,
    ...(await scheduledSales(
      context,
      home,
      period,
      worked.filter(({ service_id }) => service_id !== null),
    )),
    ...(await claimCosts(context, home, period)),
  ];
  const entries = await supplierEntries(context, home, period, work);
  return {
    ...period,
    currency: home.option,
    by,
    rows: await marginRows(context, home, by, inPeriod),
    totals: marginOf(home, inPeriod),
    suppliers: await supplierRows(context, home, entries),
    supplierTotals: accountOf(home, entries),
  };
}
