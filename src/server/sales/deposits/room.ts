import { formatPercent } from '../../../domain/display.ts';
import type { Minor } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { progressOf } from '../../../domain/sales/billables.ts';
import { type RatedAmount, totalAt, totalOf } from '../../../domain/sales/deposits.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { depositRuleText } from '../../../i18n/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import type { Priced } from '../../documents/pricing.ts';
import { formatOf, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { dealOf } from '../../work/agreements/deal.ts';
import { depositsOf, isDraft, leftOf } from '../../work/agreements/deposits.ts';
import { splitByRate, withoutInvoices } from './rated-deal.ts';

type Invoice = Row<'invoices'>;

/** What a deposit can still ask for, before tax. */
export interface Room {
  readonly rates: readonly (RatedAmount & { readonly taxId: number | null })[];
  /** Less than its rates add up to, where one of them holds a rebate or an overrun. */
  readonly totalMinor: Minor;
}

/** What is left to bill, less the deposits that count and are still to be deducted. A draft invoice has billed nothing yet. */
export async function roomOf(
  context: Context,
  agreement: Row<'agreements'>,
  counts: (deposit: Invoice) => boolean,
): Promise<Room> {
  const drafts = await context.store.rows('invoices', { agreement_id: agreement.id, stage: InvoiceStatus.draft });
  const deal = withoutInvoices(
    await dealOf(context, agreement),
    drafts.map(({ id }) => id),
  );
  const held = (await depositsOf(context, agreement.id))
    .filter(({ invoice }) => counts(invoice))
    .flatMap((deposit) => leftOf(deposit, (invoice) => !isDraft(invoice)));
  const rates = (await splitByRate(context, deal)).map((part) => ({
    category: part.category,
    rate: part.rate,
    taxId: part.services[0]?.row.customer_tax_id ?? null,
    minor: Math.max(0, progressOf(part, context.today).leftMinor - totalAt(part, held)),
  }));
  return {
    rates,
    totalMinor: Math.max(0, Math.min(totalOf(rates), progressOf(deal, context.today).leftMinor - totalOf(held))),
  };
}

export function checkWithin(
  { totalMinor }: Room,
  amountMinor: Minor,
  { number }: Row<'agreements'>,
  currency: Row<'currencies'>,
): void {
  if (amountMinor <= totalMinor) return;
  const amounts = { amount: showAmount(amountMinor, currency), left: showAmount(totalMinor, currency) };
  throw refused('deposit-too-large', depositRuleText.tooLarge({ number, ...amounts }));
}

/** A deposit asks for something at each of its rates, and for no more than later invoices can deduct. */
export async function checkDeposit(
  context: Context,
  agreement: Row<'agreements'>,
  { vat, columns }: Priced,
  counts: (deposit: Invoice) => boolean,
): Promise<void> {
  if (columns.discount_minor !== 0) throw invalidField('discountValue', depositRuleText.noDiscount);
  if (vat.some(({ base_minor }) => base_minor <= 0)) throw invalidField('services', depositRuleText.notPositive);
  const currency = await context.store.get('currencies', agreement.currency_id);
  const room = await roomOf(context, agreement, counts);
  checkWithin(room, columns.subtotal_minor, agreement, currency);
  const over = vat.find((share) => share.base_minor > totalAt(share, room.rates));
  if (!over) return;
  const rate = formatPercent(over.rate, formatOf(currency), context.company.percent_position);
  const left = showAmount(totalAt(over, room.rates), currency);
  throw refused('deposit-too-large', depositRuleText.tooLargeAtRate({ number: agreement.number, rate, left }));
}
