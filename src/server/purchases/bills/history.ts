import { type Expression, type SqlBool, sql } from 'kysely';
import { REVERSE_CHARGE_RATE } from '../../../domain/books/vat-return.ts';
import type { Period } from '../../../domain/calendar.ts';
import { isFrance } from '../../../domain/countries.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { convert, percentMinor } from '../../../domain/money.ts';
import type { BillStep } from '../../../domain/purchases/bill-steps.ts';
import { stepsOf } from '../../../domain/purchases/bill-steps.ts';
import { carriedPart } from '../../../domain/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import { defaultCurrency, exchangeOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import type { Settled } from './settlement.ts';
import { settlementsFrom } from './settlement.ts';

/** Up to this many, listing the bills is quicker than finding them again for each table. */
const MOST_LISTED = 2000;

/** An approved bill, with all that happened to it up to a day. */
export interface BillHistory {
  readonly bill: Row<'bills'>;
  readonly steps: readonly BillStep<Settled>[];
  /** In the default currency, at the bill's own rate. */
  worth(minor: Minor): Minor;
  /** The VAT that it carries, in the default currency. */
  readonly vatMinor: Minor;
  /** What it buys under reverse charge, in the default currency. That VAT is collected and deducted when it is booked. */
  readonly reverse: readonly { readonly isGoods: boolean; readonly baseMinor: Minor; readonly vatMinor: Minor }[];
}

/** Those that were not settled before the period, with their steps up to its end. `among` narrows them. */
export async function billHistories(
  context: Context,
  { start, end }: Period,
  supplierId?: number,
  among: Expression<SqlBool> = sql.lit(true),
): Promise<BillHistory[]> {
  const { store } = context;
  const isPaidByThen = sql<SqlBool>`exists (select 1 from payments where bill_id = bills.id and payments.date <= ${end})`;
  const alive = whereGiven(store.from('bills'), { status: 'approved', supplier_id: supplierId })
    .where((eb) => eb('booked_on', '<=', end).or(isPaidByThen))
    .where(among)
    .where((eb) => eb('settled_on', 'is', null).or('settled_on', '>=', start));
  // Asked for that order, SQLite reads every bill in it.
  const bills = (await alive.selectAll().execute()).sort((a, b) => a.id - b.id);
  if (bills.length === 0) return [];
  const ids = bills.length <= MOST_LISTED ? bills.map(({ id }) => id) : alive.select('id');
  const payments = store.from('payments').selectAll().where('bill_id', 'in', ids).orderBy('id');
  const offsets = store
    .from('bill_offsets')
    .selectAll()
    .where((eb) => eb('bill_id', 'in', ids).or('credit_id', 'in', ids))
    .orderBy('id');
  const settlements = groupBy(
    settlementsFrom(await payments.execute(), await offsets.execute()),
    ({ billId }) => billId,
  );
  const charged = store
    .from('bill_vat')
    .selectAll()
    .where('bill_id', 'in', ids)
    .where('category', 'in', ['AE', 'K', 'G'])
    .orderBy('id');
  const chargedOf = groupBy(isFrance(context.company.country) ? await charged.execute() : [], ({ bill_id }) => bill_id);
  const home = await defaultCurrency(context);
  const currencies = new Map((await store.rows('currencies', {})).map((currency) => [currency.id, currency]));
  return bills.flatMap((bill) => {
    const booked = {
      payable_minor: bill.payable_minor,
      booked_on: bill.booked_on ?? bill.date,
      isAtOnce: bill.goods === 1 || bill.vat_on_debits === 1,
    };
    const steps = stepsOf(booked, settlements.get(bill.id) ?? []).filter(({ date }) => date <= end);
    const from = exchangeOf(currencies.get(bill.currency_id) ?? home, bill.exchange_rate);
    const worth = (minor: Minor): Minor =>
      bill.currency_id === home.id ? minor : convert(minor, from, exchangeOf(home));
    // Goods from outside the EU are taxed at customs.
    const reverse = (chargedOf.get(bill.id) ?? [])
      .filter(({ category }) => category !== 'G' || !bill.goods)
      .map(({ category, base_minor }) => {
        const baseMinor = worth(carriedPart(bill, base_minor));
        return {
          baseMinor,
          isGoods: category === 'K' || bill.goods === 1,
          vatMinor: percentMinor(baseMinor, REVERSE_CHARGE_RATE),
        };
      });
    return steps.length > 0 ? { bill, steps, worth, reverse, vatMinor: worth(carriedPart(bill, bill.vat_minor)) } : [];
  });
}
