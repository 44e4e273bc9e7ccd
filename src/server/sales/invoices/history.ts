import type { Day } from '../../../domain/calendar.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

/** Adds a line to an invoice's history, with the stage that the event left it in. */
export function recordEvent(
  context: Context,
  invoice: Row<'invoices'>,
  event: InvoiceEvent,
  detail = '',
  date: Day = context.today,
): Promise<void> {
  return context.store.addParts('invoice_events', [
    { invoice_id: invoice.id, date, stage: invoice.stage, event, detail },
  ]);
}
