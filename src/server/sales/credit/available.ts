import { type RawBuilder, sql } from 'kysely';
import type { CurrencyTotal } from '../../../api/core/shapes.ts';
import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sum, toMajor } from '../../../domain/money.ts';
import type { Credit } from '../../../domain/sales/credit.ts';
import { creditRuleText } from '../../../i18n/sales/credit.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import type { Query } from '../../core/store.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import type { Use } from './uses.ts';

export type Source = Pick<Use, 'from_invoice_id' | 'from_revenue_id'>;

export interface HeldCredit extends Credit {
  readonly source: Source;
  readonly currency_id: number;
}

/** The money received on account, without its refunds. */
export function onAccount({ store }: Context): Query<'revenues'> {
  return store.from('revenues').where('revenues.invoice_id', 'is', null).where('revenues.amount_minor', '>', 0);
}

/** What is left of a row of `onAccount` after its refunds and its uses: all of them, or those up to a day. */
export function leftOnAccount(day?: Day): RawBuilder<Minor> {
  const byThen = (table: string): RawBuilder<unknown> =>
    day === undefined ? sql`` : sql`and ${sql.ref(`${table}.date`)} <= ${day}`;
  return sql`cast(case when 1 = 1 ${byThen('revenues')} then revenues.amount_minor else 0 end
    + coalesce((select sum(refund.amount_minor) from revenues refund
      where refund.refund_of_id = revenues.id ${byThen('refund')}), 0)
    - coalesce((select sum(credit_uses.amount_minor) from credit_uses
      where from_revenue_id = revenues.id ${byThen('credit_uses')}), 0) as bigint)`;
}

export async function leftOf(context: Context, revenueId: number): Promise<Minor> {
  const own = onAccount(context).select(leftOnAccount().as('minor')).where('id', '=', revenueId);
  return (await own.executeTakeFirst())?.minor ?? 0;
}

/** All that a customer has to their credit, in every currency. */
export async function creditsOf(context: Context, customerId: number): Promise<HeldCredit[]> {
  const received = onAccount(context)
    .select(['id', 'date', 'currency_id', leftOnAccount().as('minor')])
    .where('customer_id', '=', customerId)
    .orderBy('id');
  const paidTooMuch = context.store
    .from('invoices')
    .select(['id', 'settled_on', 'issue_date', 'currency_id', 'overpaid_minor'])
    .where('customer_id', '=', customerId)
    .where('overpaid_minor', '>', sql.lit(0));
  const [receipts, overpaid] = await Promise.all([received.execute(), paidTooMuch.execute()]);
  return [
    ...overpaid
      .sort((a, b) => a.id - b.id)
      .map(({ id, settled_on, issue_date, currency_id, overpaid_minor }) => ({
        source: { from_invoice_id: id, from_revenue_id: null },
        since: settled_on ?? issue_date,
        leftMinor: overpaid_minor,
        currency_id,
      })),
    ...receipts.map(({ id, date, currency_id, minor }) => ({
      source: { from_invoice_id: null, from_revenue_id: id },
      since: date,
      leftMinor: minor,
      currency_id,
    })),
  ].filter(({ leftMinor }) => leftMinor > 0);
}

export function creditIn(credits: readonly HeldCredit[], currencyId: number): Minor {
  return sum(credits.map(({ currency_id, leftMinor }) => (currency_id === currencyId ? leftMinor : 0)));
}

export function creditTotals({ store }: Context, credits: readonly HeldCredit[]): Promise<CurrencyTotal[]> {
  return Promise.all(
    [...groupBy(credits, ({ currency_id }) => currency_id).keys()].map(async (id) => {
      const currency = await store.get('currencies', id);
      return { currency: toOption('currencies', currency), amount: toMajor(creditIn(credits, id), currency.decimals) };
    }),
  );
}

/** The credit that could pay this invoice. */
export async function creditFor(context: Context, invoice: Row<'invoices'>): Promise<Minor> {
  return invoice.due_minor === 0 ? 0 : creditIn(await creditsOf(context, invoice.customer_id), invoice.currency_id);
}

/** Says so when a customer is asked for money while the firm holds some of theirs. A dry run's number may go to another invoice. */
export async function noteCredit(context: Context, invoice: Row<'invoices'>, isDryRun = false): Promise<void> {
  const minor = await creditFor(context, invoice);
  if (minor === 0) return;
  const { name } = await context.store.get('contacts', invoice.customer_id);
  const amount = showAmount(minor, await context.store.get('currencies', invoice.currency_id));
  const words = isDryRun ? creditRuleText.availableOnceIssued : creditRuleText.available;
  context.notify('customer-credit', words({ name, amount, number: invoice.number }));
}
