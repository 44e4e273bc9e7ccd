import * as z from 'zod/mini';
import type { Outcome } from '../../../api/areas/admin/imports.ts';
import { endpoints } from '../../../api/areas/sales/invoices.ts';
import { filled, forms, notNegative, positive } from '../../../api/core/scalars.ts';
import { parse } from '../../../api/core/validate.ts';
import { checkedDates, type DocumentDates } from '../../../domain/documents/dates.ts';
import { DiscountType } from '../../../domain/documents/totals.ts';
import { type Decimal, exact, type Minor, roundToMinor, sum, sumOf } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { dueDateOf, termsInForce } from '../../../domain/sales/due-terms.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Line } from '../../documents/lines.ts';
import { freezeParties } from '../../documents/parties.ts';
import { discountOf, price } from '../../documents/pricing.ts';
import { replaceBody } from '../../documents/storage.ts';
import { termsToday } from '../../documents/terms.ts';
import { chooseCategory, chooseCurrency } from '../../reference/choices.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import { basisToday } from '../../reference/settings/vat-basis.ts';
import { recordEvent } from '../../sales/invoices/history.ts';
import { amountsOf } from '../../sales/invoices/pricing.ts';
import { settleNew } from '../../sales/invoices/settlement.ts';
import type { Row } from '../../tables.ts';
import type { InvoiceRow } from './invoice-lines.ts';
import { checkStatedTotals } from './stated-totals.ts';

const { orderNumber, customer, currency, category, duedate, serviceStart, serviceEnd, notes } =
  endpoints.create.input.shape;

const heading = z.strictObject({
  orderNumber,
  customer,
  currency,
  category,
  duedate,
  serviceStart,
  serviceEnd,
  notes,
  number: filled(forms.code),
  issuedate: z.string(),
  discount: z.optional(notNegative),
  discountRate: z.optional(notNegative),
  paidBefore: z.optional(notNegative),
  amountDue: z.optional(notNegative),
  status: z.optional(z.string()),
  invoiceTotal: z.optional(notNegative),
  exchangeRate: z.optional(positive),
});

type Heading = z.output<typeof heading>;

function datesOf({ company }: Context, fields: Heading, buyer: Row<'contacts'>): DocumentDates {
  const terms = termsInForce('', buyer.terms, company.due_days);
  const { issuedate, duedate = dueDateOf(issuedate, terms), serviceStart = null, serviceEnd = null } = fields;
  return checkedDates({
    issue_date: issuedate,
    due_date: duedate,
    service_start: serviceStart,
    service_end: serviceEnd,
  });
}

/** What the file says was paid, by an amount, by what is left or by a status. These must agree. */
function paidOf({ paidBefore, amountDue, status }: Heading, totalMinor: Minor, currency: Row<'currencies'>): Minor {
  const total = showAmount(totalMinor, currency);
  const paid = paidBefore === undefined ? undefined : amountIn(currency, 'paidBefore', paidBefore);
  const due = amountDue === undefined ? undefined : amountIn(currency, 'amountDue', amountDue);
  if ((paid ?? due ?? 0) > totalMinor)
    throw invalidField(paid === undefined ? 'amountDue' : 'paidBefore', importRuleText.paidTooMuch({ total }));
  if (paid !== undefined && due !== undefined && paid + due !== totalMinor)
    throw invalidField('amountDue', importRuleText.paidAndDue({ total }));
  const stated = paid ?? (due === undefined ? undefined : totalMinor - due);
  if (status === 'partial' && !stated) throw invalidField('status', importRuleText.partialNeedsAmount);
  if (status === 'paid' && stated !== undefined && stated !== totalMinor && (due !== undefined || stated > 0))
    throw invalidField('status', importRuleText.paidButDue({ due: showAmount(totalMinor - stated, currency) }));
  return status === 'paid' ? totalMinor : (stated ?? 0);
}

/** A net payable that is not the total, whole or row by row, is what is left to pay, unless the file says otherwise. */
function payableLeft(
  fields: Heading,
  rows: readonly InvoiceRow[],
  totalMinor: Minor,
  currency: Row<'currencies'>,
): Decimal | undefined {
  if ((fields.paidBefore ?? fields.amountDue) !== undefined || fields.status === 'paid') return undefined;
  const stated = rows.flatMap(({ values }) => values.payable ?? []);
  const minors = stated.map((figure) => roundToMinor(exact(figure), currency.decimals));
  const isTotal = (minor: Minor): boolean => Math.abs(minor - totalMinor) <= rows.length;
  if (minors.every(isTotal) || isTotal(sum(minors))) return undefined;
  if (new Set(minors).size > 1 || minors.some((minor) => minor < 0 || minor > totalMinor))
    throw invalidField('payable', importRuleText.otherTotal({ total: showAmount(totalMinor, currency) }));
  return stated[0];
}

/** Stores an invoice that an earlier tool issued: with its own number, and with no agreement. */
export async function saveEarlierInvoice(
  context: Context,
  given: object,
  lines: readonly Line[],
  rows: readonly InvoiceRow[],
): Promise<Outcome> {
  const { store, company } = context;
  const fields = parse(heading, given);
  const { number, discount = '0', discountRate, invoiceTotal, exchangeRate } = fields;
  const buyer = await store.get('contacts', Number(fields.customer));
  const chosen = await chooseCurrency(context, fields.currency, { usual: buyer.currency_id });
  const currency = { ...chosen, rate: chosen.is_default ? chosen.rate : (exchangeRate ?? chosen.rate) };
  const discounted = discountRate
    ? { discount_type: DiscountType.percent, discount_value: discountRate }
    : { discount_type: discount === '0' ? null : DiscountType.fixed, discount_value: discount };
  const priced = await price(context, lines, currency, discountOf(discounted));
  const { total_minor } = priced.columns;
  const total = showAmount(total_minor, currency);
  if (invoiceTotal !== undefined && amountIn(currency, 'invoiceTotal', invoiceTotal) !== total_minor)
    throw invalidField('invoiceTotal', importRuleText.wrongTotal({ total }));
  const netsMinor = [priced.columns.subtotal_minor, sumOf(priced.vat, 'base_minor')];
  checkStatedTotals(rows, { currency, netsMinor, totalMinor: total_minor });

  const [there] = await store.rows('invoices', { number });
  if (there?.customer_id === buyer.id && there.issue_date === fields.issuedate && there.total_minor === total_minor)
    return 'known';
  if (there) throw invalidField('number', importRuleText.otherInvoice({ number }));
  const { amountDue = payableLeft(fields, rows, total_minor, currency) } = fields;
  const paid_before_minor = paidOf({ ...fields, amountDue }, total_minor, currency);

  const language = languageOf(context, buyer);
  const invoice = await store.insert('invoices', {
    number,
    imported: 1,
    stage: InvoiceStatus.sent,
    paid_before_minor,
    supply: company.supply,
    ...datesOf(context, fields, buyer),
    ...discounted,
    ...amountsOf(priced),
    ...termsToday(context, language),
    ...basisToday(context),
    language,
    customer_id: buyer.id,
    category_id: (await chooseCategory(context, 'credit', fields.category)).id,
    currency_id: currency.id,
    order_number: fields.orderNumber,
    notes: fields.notes,
  });
  await replaceBody(context, 'invoice', invoice, priced);
  await freezeParties(context, 'invoice', invoice);
  // A credit note that is imported later needs to know that the file gave only what was left.
  const left = fields.paidBefore === undefined ? amountDue : undefined;
  await recordEvent(context, await settleNew(context, invoice), 'imported', left);
  return 'new';
}
