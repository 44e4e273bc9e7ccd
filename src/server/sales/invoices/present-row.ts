import type { InvoiceRow } from '../../../api/areas/sales/invoices.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import { statusOf } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, optionsOf, toOption } from '../../core/record-options.ts';
import type { Row } from '../../tables.ts';
import { presentPlatformStatus } from './platform-status.ts';

const shownColumns = [
  ...['id', 'version', 'created', 'updated', 'number', 'order_number', 'kind', 'stage'],
  ...['customer_id', 'agreement_id', 'currency_id', 'category_id', 'issue_date', 'due_date', 'settled_on'],
  ...['subtotal_minor', 'tax_minor', 'discount_minor', 'total_minor', 'deducted_minor', 'paid_before_minor'],
  ...[
    'paid_minor',
    'due_minor',
    'overpaid_minor',
    'credited_minor',
    'written_off_minor',
    'platform_status',
    'platform_reason',
  ],
] as const;

type Shown = Pick<Row<'invoices'>, (typeof shownColumns)[number]>;
type Named = Pick<InvoiceRow, 'customer' | 'agreement' | 'currency' | 'category'>;

function toInvoiceRow(
  row: Shown,
  { customer, agreement, currency, category }: Named,
  decimals: number,
  context: Context,
): InvoiceRow {
  const major = (minor: Minor): number => toMajor(minor, decimals);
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
    currency,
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
    platformStatus: presentPlatformStatus(context, 'invoice', row),
  };
}

export async function presentInvoiceRow(context: Context, row: Shown): Promise<InvoiceRow> {
  const [currency, customer, agreement, category] = await Promise.all([
    context.store.get('currencies', row.currency_id),
    optionOf(context, 'contacts', row.customer_id),
    optionOrNull(context, 'agreements', row.agreement_id),
    optionOf(context, 'categories', row.category_id),
  ]);
  const named = { customer, agreement, category, currency: toOption('currencies', currency) };
  return toInvoiceRow(row, named, currency.decimals, context);
}

/** In the order of `ids`. */
export async function presentInvoicePage(context: Context, ids: readonly number[]): Promise<InvoiceRow[]> {
  const { store } = context;
  const rows = await store.columnsOf('invoices', ids, shownColumns);
  const [currencies, customer, agreement, category] = await Promise.all([
    Promise.all([...new Set(rows.map((row) => row.currency_id))].map((id) => store.get('currencies', id))),
    optionsOf(
      context,
      'contacts',
      rows.map((row) => row.customer_id),
    ),
    optionsOf(
      context,
      'agreements',
      rows.map((row) => row.agreement_id),
    ),
    optionsOf(
      context,
      'categories',
      rows.map((row) => row.category_id),
    ),
  ]);
  const shown = new Map<number, InvoiceRow>();
  for (const own of currencies) {
    const currency = toOption('currencies', own);
    for (const row of rows.filter(({ currency_id }) => currency_id === own.id)) {
      const names = {
        customer: customer(row.customer_id),
        agreement: row.agreement_id === null ? null : agreement(row.agreement_id),
        category: category(row.category_id),
        currency,
      };
      shown.set(row.id, toInvoiceRow(row, names, own.decimals, context));
    }
  }
  return ids.flatMap((id) => shown.get(id) ?? []);
}
