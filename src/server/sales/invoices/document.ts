import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import { sum } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns, VatColumns } from '../../db/tables/billing.ts';
import { partiesOf, termsOf } from '../../documents/parties.ts';
import { stationeryOf } from '../../files/stationery.ts';
import { defaultCurrency, formatOf, toHome } from '../../reference/currencies/amounts.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';

type Invoice = Row<'invoices'>;

/** The lines and VAT of an invoice, or of a credit note on it, at the invoice's exchange rate. */
export async function documentBody(
  context: Context,
  invoice: Invoice,
  lines: readonly LineColumns[],
  vat: readonly VatColumns[],
): Promise<Pick<InvoiceDocument, 'lines' | 'vatBreakdown' | 'homeVat'>> {
  const currency = await context.store.get('currencies', invoice.currency_id);
  // A draft will take the rate of the day on which it is issued.
  const rate = invoice.stage === InvoiceStatus.draft ? currency.rate : invoice.exchange_rate;
  const vatBreakdown = await Promise.all(
    vat.map(async ({ category, rate, reason, base_minor, vat_minor }) => {
      const taxId = lines.find((line) => line.category === category && line.rate === rate)?.tax_id ?? null;
      // A reason that was blank at issue may be filled from today's tax, as a party's details are.
      const tax = reason ? null : await taxOrNull(context, taxId);
      return {
        category,
        rate,
        baseMinor: base_minor,
        vatMinor: vat_minor,
        exemptionReason: reason || (tax?.category === category ? tax.reason : ''),
      };
    }),
  );
  return {
    lines: lines.map(({ reference, name, quantity, price, unit, rate, category, net_minor }) => ({
      reference,
      name,
      quantity,
      price,
      unit,
      rate,
      category,
      netMinor: net_minor,
    })),
    vatBreakdown,
    homeVat: currency.is_default
      ? null
      : {
          currency: formatOf(await defaultCurrency(context)),
          rate,
          vatMinor: await toHome(context, sum(vat.map(({ vat_minor }) => vat_minor)), currency, rate),
        },
  };
}

export async function invoiceDocument(context: Context, invoice: Invoice): Promise<InvoiceDocument> {
  const { store, company } = context;
  const { id, service_start: start, service_end: end } = invoice;
  return {
    kind: 'invoice',
    draft: invoice.stage === InvoiceStatus.draft,
    number: invoice.number,
    issueDate: invoice.issue_date,
    dueDate: invoice.due_date,
    orderNumber: invoice.order_number,
    agreementNumber: invoice.agreement_id === null ? '' : (await store.get('agreements', invoice.agreement_id)).number,
    servicePeriod: start && end ? { start, end } : null,
    supply: invoice.supply,
    corrects: null,
    ...(await partiesOf(context, invoice)),
    currency: formatOf(await store.get('currencies', invoice.currency_id)),
    headings: { item: company.item_name, quantity: company.quantity_name, price: company.price_name },
    ...(await documentBody(
      context,
      invoice,
      await store.parts('invoice_lines', 'invoice_id', id),
      await store.parts('invoice_vat', 'invoice_id', id),
    )),
    subtotalMinor: invoice.subtotal_minor,
    totalMinor: invoice.total_minor,
    paidMinor: invoice.paid_minor,
    creditedMinor: invoice.credited_minor,
    writtenOffMinor: invoice.written_off_minor,
    dueMinor: invoice.due_minor,
    notes: invoice.notes,
    terms: termsOf(context, invoice),
    stationery: await stationeryOf(context, company.invoice_logo ?? company.logo),
  };
}
