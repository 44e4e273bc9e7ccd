import type { Invoice } from '../../../api/areas/sales/invoices.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { invoiceEventText } from '../../../i18n/sales/invoice-history.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/lookup.ts';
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
  invoiceId: number,
  decimals: number,
): Promise<Pick<Invoice, 'payments' | 'creditNotes' | 'writeOffs'>> {
  const { store } = context;
  const payments = await store.parts('revenues', 'invoice_id', invoiceId);
  const credits = await store.parts('credit_notes', 'invoice_id', invoiceId);
  const writeOffs = await store.parts('write_offs', 'invoice_id', invoiceId);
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

export async function presentInvoice(context: Context, row: Row<'invoices'>): Promise<Invoice> {
  const { store, t } = context;
  const { decimals } = await store.get('currencies', row.currency_id);
  const billings = await store.parts('billings', 'invoice_id', row.id);
  const timesheetIds = [...new Set(billings.flatMap(({ timesheet_id }) => timesheet_id ?? []))];
  const timesheets = await Promise.all(timesheetIds.map((id) => optionOf(context, 'timesheets', id)));
  const events = await store.parts('invoice_events', 'invoice_id', row.id);
  const isDraft = row.stage === InvoiceStatus.draft;
  const { seller, buyer } = await partiesOf(context, 'invoice', row, isDraft);
  const { services, vatBreakdown } = await presentBody(context, 'invoice', row);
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
    attachments: await attachmentsOf(context, 'invoice_id', row.id),
    findings: presentFindings(context, await findingsOfInvoice(context, row)),
    history: events.map(({ date, stage, event, detail }) => ({
      date,
      status: stage,
      event,
      description: t(invoiceEventText[event]({ detail: event === 'platform' ? (JSON.parse(detail) as Text) : detail })),
    })),
  };
  const settlements = isDraft
    ? { payments: [], creditNotes: [], writeOffs: [] }
    : await presentSettlements(context, row.id, decimals);
  return Object.assign(
    await presentInvoiceRow(context, row),
    details,
    settlements,
    await presentCreditUses(context, row),
  );
}
