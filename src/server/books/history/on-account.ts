import type { Day } from '../../../domain/calendar.ts';
import { byDate } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { prorate } from '../../../domain/money.ts';
import { vatWithin } from '../../../domain/purchases/included-vat.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
/** Money on account that came, went back, or went to an invoice. */
export interface AccountStep {
  readonly date: Day;
  /** What it adds to what the customer holds, in its own currency and then in the default one. */
  readonly minor: Minor;
  readonly homeMinor: Minor;
  /** The part of that which is VAT. */
  readonly vatMinor: Minor;
  readonly revenueId?: number;
  readonly use?: Row<'credit_uses'>;
}

export interface AccountHistory {
  readonly receipt: Row<'revenues'>;
  readonly steps: readonly AccountStep[];
}

/** Each sum received on account, at the rate of its own day, with its refunds and its uses up to `end`. */
export async function accountHistories({ store }: Context, end: Day): Promise<AccountHistory[]> {
  const revenues = await store.from('revenues').selectAll().where('invoice_id', 'is', null).orderBy('id').execute();
  const refunds = groupBy(revenues, ({ refund_of_id }) => refund_of_id);
  const uses = store.from('credit_uses').selectAll().where('from_revenue_id', 'is not', null).orderBy('id');
  const usesOf = groupBy(await uses.execute(), ({ from_revenue_id }) => from_revenue_id);
  return (refunds.get(null) ?? []).map((receipt) => {
    const events = [
      ...[receipt, ...(refunds.get(receipt.id) ?? [])].map(({ id, date, amount_minor }) => ({
        date,
        minor: amount_minor,
        revenueId: id,
      })),
      ...(usesOf.get(receipt.id) ?? []).map((use) => ({ date: use.date, minor: -use.amount_minor, use })),
    ];
    const worth = (minor: Minor): Minor => prorate(receipt.home_minor, minor, receipt.amount_minor);
    const vatIn = (minor: Minor): Minor => Math.sign(minor) * vatWithin(Math.abs(worth(minor)), receipt.vat_rate);
    let held = 0;
    const steps = events
      .filter(({ date }) => date <= end)
      .sort(byDate)
      .map((event) => {
        const before = held;
        held += event.minor;
        return { ...event, homeMinor: worth(held) - worth(before), vatMinor: vatIn(held) - vatIn(before) };
      });
    return { receipt, steps };
  });
}
