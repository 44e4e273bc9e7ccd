import type { Invoice } from '../../../api/areas/sales/invoices.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { invoiceEventText } from '../../../i18n/sales/invoice-history.ts';
import { textIn } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import { partiesOf } from '../../documents/parties.ts';
import { presentBody } from '../../documents/present.ts';
import { attachmentsOf } from '../../files/attachments.ts';
import type { Row } from '../../tables.ts';
import { presentCreditUses } from '../credit/present.ts';
import { findingsOfInvoice, presentFindings } from '../findings/report.ts';
import { languageOfInvoice } from './language.ts';
import { presentInvoiceRow } from './present-row.ts';

/** What has lowered the amount due. */
async function presentSettlements(
  context: Context,
  invoice: Row<'invoices'>,
): Promise<Pick<Invoice, 'payments' | 'creditNotes' | 'writeOffs'>> {
  const { store } = context;
  const [{ decimals }, payments, credits, writeOffs] = await Promise.all([
    store.get('currencies', invoice.currency_id),
    store.parts('revenues', 'invoice_id', invoice.id),
    store.parts('credit_notes', 'invoice_id', invoice.id),
    store.parts('write_offs', 'invoice_id', invoice.id),
  ]);
  const major = (minor: Minor): number => toMajor(minor, decimals);
  return {
    payments: await Promise.all(
      payments.map(async ({ id, date, amount_minor, account_id }) => ({
        id,
        date,
        amount: major(amount_minor),
        account: await optionOf(context, 'accounts', account_id),
      })),
    ),
    creditNotes: credits.map(({ id, number, date, total_minor }) => ({ id, number, date, total: major(total_minor) })),
    writeOffs: writeOffs.map(({ id, date, reason, amount_minor }) => ({
      id,
      date,
      reason,
      amount: major(amount_minor),
    })),
  };
}

async function timesheetsOf(context: Context, invoiceId: number): Promise<Invoice['timesheets']> {
  const billings = await context.store.parts('billings', 'invoice_id', invoiceId);
  const ids = new Set(billings.flatMap(({ timesheet_id }) => timesheet_id ?? []));
  return Promise.all([...ids].map((id) => optionOf(context, 'timesheets', id)));
}

/** Nothing settles a draft, nor one that `wasDraft` until this request. */
export async function presentInvoice(
  context: Context,
  row: Row<'invoices'>,
  { wasDraft = false } = {},
): Promise<Invoice> {
  const { store, t } = context;
  const isDraft = row.stage === InvoiceStatus.draft;
  const [
    shown,
    { seller, buyer },
    { services, vatBreakdown },
    timesheets,
    attachments,
    events,
    findings,
    settlements,
    credit,
  ] = await Promise.all([
    presentInvoiceRow(context, row),
    partiesOf(context, 'invoice', row, isDraft),
    presentBody(context, 'invoice', row),
    timesheetsOf(context, row.id),
    attachmentsOf(context, 'invoice_id', row.id),
    store.parts('invoice_events', 'invoice_id', row.id),
    findingsOfInvoice(context, row),
    isDraft || wasDraft ? { payments: [], creditNotes: [], writeOffs: [] } : presentSettlements(context, row),
    presentCreditUses(context, row),
  ]);
  const details = {
    seller,
    buyer,
    terms: row.terms,
    language: await languageOfInvoice(context, row),
    serviceStart: row.service_start,
    serviceEnd: row.service_end,
    supply: row.supply,
    timesheet: timesheets[0] ?? null,
    timesheets,
    exchangeRate: Number(row.exchange_rate),
    discountType: row.discount_type,
    discountValue: Number(row.discount_value),
    vatBreakdown,
    notes: row.notes,
    services,
    attachments,
    findings: presentFindings(context, findings),
    history: events.map(({ date, stage, event, detail }) => ({
      date,
      status: stage,
      event,
      description: t(invoiceEventText[event]({ detail: (event === 'platform' && textIn(detail)) || detail })),
    })),
  };
  return Object.assign(shown, details, settlements, credit);
}
