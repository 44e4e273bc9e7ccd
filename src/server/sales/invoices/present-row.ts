import type { InvoiceRow } from '../../../api/areas/sales/invoices.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import { statusOf } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

export async function presentInvoiceRow(context: Context, row: Row<'invoices'>): Promise<InvoiceRow> {
  const [currency, customer, agreement, category] = await Promise.all([
    context.store.get('currencies', row.currency_id),
    optionOf(context, 'contacts', row.customer_id),
    optionOrNull(context, 'agreements', row.agreement_id),
    optionOf(context, 'categories', row.category_id),
  ]);
  const major = (minor: Minor): number => toMajor(minor, currency.decimals);
  return {
    // Spelled out: an object that starts with a spread is ten times slower to build, and this list can be long.
    id: row.id,
    version: row.version,
    created: row.created,
    updated: row.updated,
    invoiceNumber: row.number,
    orderNumber: row.order_number,
    customer,
    agreement,
    currency: toOption('currencies', currency),
    category,
    issuedate: row.issue_date,
    duedate: row.due_date,
    status: statusOf(row.stage, row.due_date, context.today),
    subtotal: major(row.subtotal_minor),
    tax: major(row.tax_minor),
    discount: major(row.discount_minor),
    total: major(row.total_minor),
    amountPaid: major(row.paid_minor),
    amountDue: major(row.due_minor),
    overpaid: major(row.overpaid_minor),
    credited: major(row.credited_minor),
    writeOff: major(row.written_off_minor),
    paidBefore: major(row.paid_before_minor),
    settledOn: row.settled_on,
    kind: row.kind,
    deducted: major(row.deducted_minor),
  };
}
