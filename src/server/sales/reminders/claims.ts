import { type Day, earliest } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { convert, type Decimal, type Minor, sumOf, toMinor } from '../../../domain/money.ts';
import { finalStatuses } from '../../../domain/platform/statuses.ts';
import { type Debt, lateInterest, RECOVERY_FEE } from '../../../domain/sales/late-interest.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { exchangeOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { standingUses, type Use } from '../credit/uses.ts';
import { owedByCustomer } from '../invoices/document.ts';
import { isOverdue } from '../invoices/list.ts';

type Invoice = Row<'invoices'>;

export interface Claimed {
  readonly currency: Row<'currencies'>;
  readonly dueMinor: Minor;
  readonly interestMinor: Minor;
  readonly feeMinor: Minor;
}

/** What a reminder asks for one invoice. */
export interface Claim extends Claimed {
  readonly invoice: Invoice;
}

/** The overdue invoices, less those that were refused or rejected on the platform: they are to be cancelled. */
export function invoicesToChase({ store, today }: Context): Query<'invoices'> {
  return store.from('invoices').where(isOverdue(today)).where('platform_status', 'not in', finalStatuses);
}

/** The longest overdue first. */
export function overdueInvoicesOf(context: Context, customerId: number): Promise<Invoice[]> {
  const theirs = invoicesToChase(context).selectAll().where('customer_id', '=', customerId);
  return theirs.orderBy('due_date').orderBy('id').limit(limits.invoicesPerReminder).execute();
}

/** Credit stops interest from the day on which the firm held it, and not from the day on which someone applied it. */
async function heldSince({ store }: Context, { date, from_invoice_id, from_revenue_id }: Use): Promise<Day> {
  if (from_revenue_id !== null) return earliest(date, (await store.get('revenues', from_revenue_id)).date);
  return earliest(date, (await store.get('invoices', from_invoice_id ?? 0)).settled_on ?? date);
}

async function debtOf(context: Context, invoice: Invoice): Promise<Debt> {
  const { store } = context;
  const revenues = await store.parts('revenues', 'invoice_id', invoice.id);
  const uses = standingUses(await store.parts('credit_uses', 'invoice_id', invoice.id));
  const applied = uses.map(async (use) => ({ date: await heldSince(context, use), minor: use.amount_minor }));
  return {
    owedMinor: invoice.total_minor - invoice.credited_minor - invoice.paid_before_minor,
    dueDate: invoice.due_date,
    payments: [
      ...revenues.map(({ date, amount_minor }) => ({ date, minor: amount_minor })),
      ...(await Promise.all(applied)),
    ],
  };
}

/** The fee is set in euros, so a company with no such currency claims none. */
async function feeIn({ store }: Context, currency: Row<'currencies'>): Promise<Minor> {
  const [euro] = await store.rows('currencies', { code: RECOVERY_FEE.code });
  return euro ? convert(toMinor(RECOVERY_FEE.amount, euro.decimals), exchangeOf(euro), exchangeOf(currency)) : 0;
}

export async function claimsOn(
  context: Context,
  invoices: readonly Invoice[],
  rate: Decimal | null | undefined,
): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const invoice of invoices) {
    const currency = await context.store.get('currencies', invoice.currency_id);
    claims.push({
      invoice,
      currency,
      dueMinor: owedByCustomer(invoice),
      interestMinor: rate ? lateInterest(await debtOf(context, invoice), rate, context.today) : 0,
      feeMinor: rate ? await feeIn(context, currency) : 0,
    });
  }
  return claims;
}

/** One for each currency. */
export function totalsOf(claims: readonly Claim[]): Claimed[] {
  return [...groupBy(claims, ({ currency }) => currency.id).values()].map((own) => ({
    currency: own[0].currency,
    dueMinor: sumOf(own, 'dueMinor'),
    interestMinor: sumOf(own, 'interestMinor'),
    feeMinor: sumOf(own, 'feeMinor'),
  }));
}
