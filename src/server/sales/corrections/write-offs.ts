import type { Parsed } from '../../../api/index.ts';
import { type Day, latest } from '../../../domain/calendar.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { correctionRuleText } from '../../../i18n/sales/correction-rules.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import type { Context } from '../../core/context.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { recordEvent } from '../invoices/history.ts';
import { checkStands, settle } from '../invoices/settlement.ts';

type Invoice = Row<'invoices'>;

export async function writeOff(
  context: Context,
  invoice: Invoice,
  fields: Omit<Parsed<'corrections.writeOff'>, 'id'>,
): Promise<Invoice> {
  const { store, today } = context;
  const { id, number, due_minor, issue_date } = invoice;
  const { amount, reason, date = latest(today, issue_date) } = fields;
  checkStands(invoice);
  if (date < issue_date) throw invalidField('date', invoiceRuleText.beforeInvoice({ number, day: issue_date }));
  if (due_minor === 0) throw refused('nothing-due', correctionRuleText.nothingDue({ number }));
  const currency = await store.get('currencies', invoice.currency_id);
  const amountMinor = amount === undefined ? due_minor : amountIn(currency, 'amount', amount);
  if (amountMinor > due_minor) {
    throw refused(
      'write-off-too-large',
      correctionRuleText.writeOffTooLarge({ number, due: showAmount(due_minor, currency) }),
    );
  }
  await store.insert('write_offs', { invoice_id: id, kind: 'loss', date, amount_minor: amountMinor, reason });
  const settled = await settle(context, id);
  await recordEvent(context, settled, 'written-off', showAmount(amountMinor, currency), date);
  return settled;
}

/** A write-off is taken back by a negative one of a later day, so the month that bore the loss stays as it was. */
async function takeBack(context: Context, invoice: Invoice, amountMinor: Minor, day: Day): Promise<Invoice> {
  const { store } = context;
  const rows = await store.parts('write_offs', 'invoice_id', invoice.id);
  const date = latest(day, ...rows.map((row) => row.date));
  let leftMinor = amountMinor;
  for (const kind of ['remainder', 'loss'] as const) {
    const minor = Math.min(leftMinor, sum(rows.filter((row) => row.kind === kind).map((row) => row.amount_minor)));
    if (minor > 0) await store.insert('write_offs', { invoice_id: invoice.id, kind, date, amount_minor: -minor });
    leftMinor -= minor;
  }
  const settled = await settle(context, invoice.id);
  const amount = showAmount(amountMinor, await store.get('currencies', invoice.currency_id));
  await recordEvent(context, settled, 'write-off-deleted', amount, date);
  context.notify('write-off-taken-back', correctionRuleText.writeOffTakenBack({ number: invoice.number, amount }));
  return settled;
}

/** A remainder was given up on the strength of money that has now gone. */
export async function takeRemainderBack(context: Context, invoice: Invoice, date: Day): Promise<void> {
  const rows = await context.store.rows('write_offs', { invoice_id: invoice.id, kind: 'remainder' });
  const minor = sum(rows.map((row) => row.amount_minor));
  if (minor > 0) await takeBack(context, invoice, minor, date);
}

export async function undoWriteOffs(context: Context, invoice: Invoice, date: Day = context.today): Promise<Invoice> {
  if (invoice.written_off_minor > 0) return takeBack(context, invoice, invoice.written_off_minor, date);
  context.notify('unchanged', correctionRuleText.nothingWrittenOff(invoice));
  return invoice;
}

/**
 * Settles an invoice after a credit note or a payment. Only what is still unpaid can be a loss: the rest of its
 * write-offs is taken back, or `overpaid` would offer to refund money that never came.
 */
export async function settleWithoutExcessLoss(context: Context, invoiceId: number, date: Day): Promise<Invoice> {
  const invoice = await settle(context, invoiceId);
  const excessMinor = Math.min(invoice.overpaid_minor, invoice.written_off_minor);
  return excessMinor > 0 ? takeBack(context, invoice, excessMinor, date) : invoice;
}
