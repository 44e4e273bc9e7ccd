import { sql } from 'kysely';
import type { Agreement, AgreementRow } from '../../../api/areas/work/agreements.ts';
import { totalLine } from '../../../domain/documents/totals.ts';
import { fromMicro, toMajor } from '../../../domain/money.ts';
import { progressOf, remainingBillables } from '../../../domain/sales/billables.ts';
import { milestoneAmounts } from '../../../domain/sales/quote-lines.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import { attachmentsOf } from '../../files/attachments.ts';
import { taxOption, taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { isInvoiced } from './billed.ts';
import { dealOf, type StoredDeal } from './deal.ts';
import { presentDeposits } from './deposits.ts';
import { presentQuote } from './quote.ts';
import type { StoredService } from './rated-services.ts';
import { isBilledWhole, saleOf } from './services.ts';

export async function presentAgreementRow(context: Context, row: Row<'agreements'>): Promise<AgreementRow> {
  const currency = await context.store.get('currencies', row.currency_id);
  return {
    ...stampsOf(row),
    number: row.number,
    orderNumber: row.order_number,
    terms: row.terms,
    customer: await optionOf(context, 'contacts', row.customer_id),
    customerCategory: await optionOf(context, 'categories', row.customer_category_id),
    supplier: await optionOrNull(context, 'contacts', row.supplier_id),
    supplierCategory: await optionOrNull(context, 'categories', row.supplier_category_id),
    purchaseCurrency: await optionOrNull(context, 'currencies', row.purchase_currency_id),
    inHouse: row.supplier_id === null,
    currency: toOption('currencies', currency),
    start: row.start_date,
    end: row.end_date,
    status: row.status,
    subtotal: toMajor(row.subtotal_minor, currency.decimals),
    tax: toMajor(row.total_minor - row.subtotal_minor, currency.decimals),
    discount: 0,
    total: toMajor(row.total_minor, currency.decimals),
    notes: row.notes,
    ...presentQuote(context, row),
    invoiceGenerated: await isBilledWhole(context, row.id),
  };
}

/** In millionths of the service's unit, over every timesheet. */
async function daysBookedMicro({ store }: Context, serviceId: number): Promise<number> {
  const booked = store
    .from('timesheet_entries')
    .select(sql<number>`coalesce(sum(day_micro), 0)`.as('micro'))
    .where('service_id', '=', serviceId);
  return (await booked.executeTakeFirstOrThrow()).micro;
}

async function presentService(
  context: Context,
  { row: service, changes }: StoredService,
  decimals: number,
): Promise<Agreement['services'][number]> {
  const customerTax = await taxOrNull(context, service.customer_tax_id);
  const supplierTax = await taxOrNull(context, service.supplier_tax_id);
  const booked = Number(fromMicro(await daysBookedMicro(context, service.id)));
  return {
    id: service.id,
    reference: service.reference,
    name: service.name,
    quantity: Number(service.quantity),
    purchasePrice: Number(service.purchase_price),
    salePrice: Number(service.sale_price),
    customerTax: customerTax && taxOption(customerTax),
    supplierTax: supplierTax && taxOption(supplierTax),
    consultant: await optionOrNull(context, 'users', service.consultant_id),
    total: toMajor(totalLine(await saleOf(context, service), decimals).totalMinor, decimals),
    daysBooked: service.unit === 'day' ? booked : 0,
    invoiced: await isInvoiced(context, service),
    kind: service.kind,
    unit: service.unit,
    every: service.every,
    ahead: service.ahead === 1,
    booked,
    rateChanges: changes.map(({ from, salePrice, purchasePrice }) => ({
      from,
      salePrice: Number(salePrice),
      purchasePrice: Number(purchasePrice),
    })),
  };
}

function presentMilestones(deal: StoredDeal): Agreement['milestones'] {
  const { milestones, billed, decimals } = deal;
  const amounts = milestoneAmounts(deal);
  return milestones.map(({ id, name, percent, date, reachedOn }, index) => ({
    id,
    name,
    percent: Number(percent),
    date,
    reachedOn,
    amount: toMajor(amounts[index] ?? 0, decimals),
    invoiced: billed.some(({ milestoneId }) => milestoneId === id),
  }));
}

export async function presentAgreement(context: Context, row: Row<'agreements'>): Promise<Agreement> {
  const deal = await dealOf(context, row);
  const { decimals } = deal;
  const { orderedMinor, billedMinor, leftMinor } = progressOf(deal, context.today);
  return {
    ...(await presentAgreementRow(context, row)),
    services: await Promise.all(deal.services.map((service) => presentService(context, service, decimals))),
    milestones: presentMilestones(deal),
    attachments: await attachmentsOf(context, 'agreement_id', row.id),
    ordered: toMajor(orderedMinor, decimals),
    billed: toMajor(billedMinor, decimals),
    leftToBill: toMajor(leftMinor, decimals),
    billable: remainingBillables(deal, context.today).length > 0,
    ...(await presentDeposits(context, row.id, decimals)),
  };
}
