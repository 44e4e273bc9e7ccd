import { sql } from 'kysely';
import type { Agreement, AgreementRow } from '../../../api/areas/work/agreements.ts';
import { totalLine } from '../../../domain/documents/totals.ts';
import { fromMicro, toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/lookup.ts';
import { stampsOf } from '../../core/records.ts';
import { attachmentsOf } from '../../files/attachments.ts';
import { taxOption, taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { isBilledWhole, isInvoiced, saleOf, servicesOf } from './services.ts';

export async function presentAgreementRow(context: Context, row: Row<'agreements'>): Promise<AgreementRow> {
  const currency = await context.store.get('currencies', row.currency_id);
  return {
    ...stampsOf(row),
    number: row.number,
    orderNumber: row.order_number,
    customer: await optionOf(context, 'contacts', row.customer_id),
    customerCategory: await optionOf(context, 'categories', row.customer_category_id),
    supplier: await optionOrNull(context, 'contacts', row.supplier_id),
    supplierCategory: await optionOrNull(context, 'categories', row.supplier_category_id),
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
    invoiceGenerated: await isBilledWhole(context, row.id),
  };
}

/** In millionths of a day, over every timesheet. */
export async function daysBookedMicro({ store }: Context, serviceId: number): Promise<number> {
  const booked = store
    .from('timesheet_entries')
    .select(sql<number>`coalesce(sum(day_micro), 0)`.as('micro'))
    .where('service_id', '=', serviceId);
  return (await booked.executeTakeFirstOrThrow()).micro;
}

async function presentService(
  context: Context,
  service: Row<'services'>,
  decimals: number,
): Promise<Agreement['services'][number]> {
  const customerTax = await taxOrNull(context, service.customer_tax_id);
  const supplierTax = await taxOrNull(context, service.supplier_tax_id);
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
    daysBooked: Number(fromMicro(await daysBookedMicro(context, service.id))),
    invoiced: await isInvoiced(context, service),
  };
}

export async function presentAgreement(context: Context, row: Row<'agreements'>): Promise<Agreement> {
  const { decimals } = await context.store.get('currencies', row.currency_id);
  const services = await servicesOf(context, row.id);
  return {
    ...(await presentAgreementRow(context, row)),
    services: await Promise.all(services.map((service) => presentService(context, service, decimals))),
    attachments: await attachmentsOf(context, 'agreement_id', row.id),
  };
}
