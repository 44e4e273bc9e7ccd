import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Day, Month, Period } from '../../domain/calendar.ts';
import { monthOf } from '../../domain/calendar.ts';
import type { Minor } from '../../domain/money.ts';
import { prorate } from '../../domain/money.ts';
import type { Context } from '../core/context.ts';
import type { AnyQuery } from '../core/sorting.ts';
import type { Store } from '../core/store.ts';
import type { Row } from '../tables.ts';
import { billHistories } from './bills/history.ts';

export type CostKind = Row<'payments'>['kind'] | 'claim' | 'bill';

/** Something that the firm bought. Each is here once, whichever record carries it. */
export interface Cost {
  readonly kind: CostKind;
  /** Of the record that carries it. */
  readonly id: number;
  /** The day on which it counts. */
  readonly date: Day;
  readonly contact_id: number | null;
  /** Whoever paid it for the firm. */
  readonly consultant_id: number | null;
  readonly agreement_id: number | null;
  readonly category_id: number | null;
  readonly reference: string;
  readonly notes: string;
  /** In its own currency, VAT included. */
  readonly amount_minor: Minor;
  readonly vat_minor: Minor;
  readonly home_minor: Minor;
  /** Where it left an account at once, as it does for a bare payment. */
  readonly account_id: number | null;
  readonly account_minor: Minor | null;
}

interface Carrier {
  rows(store: Store): AnyQuery;
  /** What stands for a field of a cost, where the table has no column of that name. */
  readonly spelt: { readonly [Field in keyof Cost]?: Expression<unknown> };
}

const none = sql`null`;

const carriers = {
  // The payment of a claim or a bill settles a debt, and is no second cost.
  payments: {
    rows: (store) => store.from('payments').where('claim_id', 'is', null).where('bill_id', 'is', null) as AnyQuery,
    spelt: { consultant_id: none },
  },
  claims: {
    rows: (store) => store.from('claims') as AnyQuery,
    spelt: {
      kind: sql`cast('claim' as text)`,
      date: sql.ref('booked_on'),
      reference: sql`''`,
      notes: sql.ref('description'),
      home_minor: sql.ref('amount_minor'),
      ...{ contact_id: none, account_id: none, account_minor: none },
    },
  },
} satisfies Record<string, Carrier>;

type CarrierName = keyof typeof carriers;

const fields = [
  ...['kind', 'id', 'date', 'contact_id', 'consultant_id', 'agreement_id', 'category_id', 'reference', 'notes'],
  ...['amount_minor', 'vat_minor', 'home_minor', 'account_id', 'account_minor'],
] as readonly (keyof Cost)[];

/** Asks the same of each carrier's costs in a period. */
async function across<Found>(
  { store }: Context,
  { start, end }: Period,
  ask: (rows: AnyQuery, field: (name: keyof Cost) => RawBuilder<unknown>) => { execute(): Promise<unknown[]> },
  names = Object.keys(carriers) as readonly CarrierName[],
): Promise<Found[]> {
  const found: unknown[][] = [];
  for (const name of names) {
    const { rows, spelt }: Carrier = carriers[name];
    const field = (one: keyof Cost): RawBuilder<unknown> => sql`${spelt[one] ?? sql.ref(one)}`;
    found.push(
      await ask(rows(store).where(sql<boolean>`${field('date')} between ${start} and ${end}`), field).execute(),
    );
  }
  return found.flat() as Found[];
}

export function costsIn(context: Context, period: Period, only?: readonly CarrierName[]): Promise<Cost[]> {
  return across(
    context,
    period,
    (rows, field) => rows.select(fields.map((name) => field(name).as(name))).orderBy('id'),
    only,
  );
}

/** In the default currency, at the cost's own rate. */
export function splitOf(cost: Pick<Cost, 'amount_minor' | 'vat_minor' | 'home_minor'>): {
  base_minor: Minor;
  vat_minor: Minor;
} {
  const vat_minor =
    cost.amount_minor === cost.home_minor
      ? cost.vat_minor
      : prorate(cost.vat_minor, cost.home_minor, cost.amount_minor);
  return { base_minor: cost.home_minor - vat_minor, vat_minor };
}

/** The costs that bear VAT, summed by month and kind. A foreign one is kept apart, to be converted at its own rate. */
export async function deductibleVat(
  context: Context,
  period: Period,
): Promise<{ month: Month; kind: CostKind; base_minor: Minor; vat_minor: Minor }[]> {
  const sums = await across<Cost & { month: Month }>(context, period, (rows, field) =>
    rows
      .select([
        sql`substr(${field('date')}, 1, 7)`.as('month'),
        field('kind').as('kind'),
        sql`case when amount_minor = ${field('home_minor')} then 0 else id end`.as('foreign_id'),
        ...(['amount_minor', 'vat_minor', 'home_minor'] as const).map((name) => sql`sum(${field(name)})`.as(name)),
      ])
      .where('vat_minor', '!=', 0)
      .groupBy(sql`1, 2, 3`),
  );
  // A bill's VAT follows its payments, and so is no sum of rows.
  const billed = (await billHistories(context, period)).flatMap(({ bill, steps, worth, vatMinor }) =>
    steps
      .filter(({ date, deducts }) => date >= period.start && deducts(vatMinor) !== 0)
      .map(({ date, deducts }) => ({
        month: monthOf(date),
        kind: 'bill' as const,
        base_minor: deducts(worth(bill.payable_minor) - vatMinor),
        vat_minor: deducts(vatMinor),
      })),
  );
  return [...sums.map((one) => ({ month: one.month, kind: one.kind, ...splitOf(one) })), ...billed];
}
