import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Source } from '../../domain/books/journal.ts';
import type { Day, Month, Period } from '../../domain/calendar.ts';
import type { Minor } from '../../domain/money.ts';
import { prorate } from '../../domain/money.ts';
import { claimReference } from '../../domain/purchases/claims.ts';
import type { PaymentKind } from '../../domain/purchases/payments.ts';
import { paymentNouns } from '../../domain/purchases/payments.ts';
import type { Context } from '../core/context.ts';
import type { AnyQuery } from '../core/sorting.ts';
import type { Store } from '../core/store.ts';

export type CostKind = PaymentKind | 'claim';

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

function fieldOf({ spelt }: Carrier, field: keyof Cost): RawBuilder<unknown> {
  return sql`${spelt[field] ?? sql.ref(field)}`;
}

function costsOf(store: Store, carrier: Carrier, { start, end }: Period): AnyQuery {
  return carrier.rows(store).where(sql<boolean>`${fieldOf(carrier, 'date')} between ${start} and ${end}`);
}

/** Those of payments and claims. A bill's cost comes with its steps, from `bills/history.ts`. */
export async function costsIn(
  { store }: Context,
  period: Period,
  only = Object.keys(carriers) as readonly CarrierName[],
): Promise<Cost[]> {
  const found: Cost[][] = [];
  for (const name of only) {
    found.push(
      (await costsOf(store, carriers[name], period)
        .select(fields.map((one) => fieldOf(carriers[name], one).as(one)))
        .orderBy('id')
        .execute()) as unknown as Cost[],
    );
  }
  return found.flat();
}

/** The VAT of `costsIn`, in the default currency, without reading each cost. Only those to convert are kept apart. */
export async function costVatIn({ store }: Context, period: Period): Promise<{ month: Month; minor: Minor }[]> {
  const sums = Object.values(carriers).map((carrier: Carrier) => {
    const field = (one: keyof Cost): RawBuilder<unknown> => fieldOf(carrier, one);
    return costsOf(store, carrier, period)
      .select([
        sql<Month>`substr(${field('date')}, 1, 7)`.as('month'),
        sql`case when ${field('amount_minor')} = ${field('home_minor')} then 0 else id end`.as('apart'),
        sql<Minor>`sum(${field('amount_minor')})`.as('amount_minor'),
        sql<Minor>`sum(${field('vat_minor')})`.as('vat_minor'),
        sql<Minor>`sum(${field('home_minor')})`.as('home_minor'),
      ])
      .groupBy(sql`1, 2`)
      .execute();
  });
  return (await Promise.all(sums)).flat().map((some) => ({ month: some.month, minor: splitOf(some).vat_minor }));
}

export function nounOfCost({ kind }: Cost): Source['noun'] {
  return kind === 'claim' ? kind : paymentNouns[kind];
}

export function pieceOfCost({ kind, id, reference }: Cost): string {
  return kind === 'claim' ? claimReference(id) : reference || `PAI-${id}`;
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
