import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { checkText } from '../../../i18n/admin/check.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { type Figures, partsAgainst } from './figures.ts';

/** The history names what an invoice came from by its number, which may have been changed since. */
async function wasNumbered(
  { store }: Context,
  table: 'timesheets' | 'agreements',
  id: number,
  number: string,
): Promise<boolean> {
  if ((await store.get(table, id)).number === number) return true;
  return (await store.rows('audit_log', { table_name: table, record_id: id, label: number })).length > 0;
}

/** A generated invoice holds on to the days or the agreement that it bills, until it is cancelled. */
export async function billingFigures(
  context: Context,
  invoice: Row<'invoices'>,
  events: readonly Row<'invoice_events'>[],
  billings: readonly Row<'billings'>[],
): Promise<Figures> {
  const origin = events.find(({ event }) => event === 'generated')?.detail;
  const isBilling = origin !== undefined && invoice.stage !== InvoiceStatus.cancelled;
  const figures = partsAgainst('billings', billings, isBilling ? [{ agreement_id: invoice.agreement_id }] : []);
  const [billing] = billings;
  if (!billing || !isBilling || figures.length > 0) return figures;
  const { timesheet_id, agreement_id } = billing;
  const isOrigin = await wasNumbered(
    context,
    timesheet_id ? 'timesheets' : 'agreements',
    timesheet_id ?? agreement_id,
    origin,
  );
  return isOrigin ? [] : [['billings[1].timesheet_id', timesheet_id, checkText.origin({ number: origin })]];
}
