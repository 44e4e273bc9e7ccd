import type { DueReminder } from '../../../api/areas/sales/sending.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { addDays } from '../../../domain/calendar.ts';
import { spellAddresses } from '../../../domain/mail/address-lists.ts';
import { toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { toOption } from '../../core/lookup.ts';
import { addressesOf } from '../../mail/queue/addressees.ts';
import { contactFilter } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { isOverdue } from '../invoices/list.ts';
import { reminderEvents } from './history.ts';
import { lastReminder } from './letter.ts';

async function present(context: Context, invoice: Row<'invoices'>): Promise<DueReminder> {
  const customer = await context.store.get('contacts', invoice.customer_id);
  const currency = await context.store.get('currencies', invoice.currency_id);
  return {
    id: invoice.id,
    invoiceNumber: invoice.number,
    customer: toOption('contacts', customer),
    email: spellAddresses(addressesOf(customer)),
    currency: toOption('currencies', currency),
    amountDue: toMajor(invoice.due_minor, currency.decimals),
    duedate: invoice.due_date,
    lastReminder: (await lastReminder(context, invoice)) ?? null,
  };
}

/** The overdue invoices that have had no reminder within the company's interval, the longest overdue first. */
export async function listDueReminders(
  context: Context,
  input: Parsed<'sending.dueReminders'>,
): Promise<Output<'sending.dueReminders'>> {
  const { store, today, company } = context;
  const recent = store
    .from('invoice_events')
    .select('invoice_id')
    .where('event', 'in', reminderEvents)
    .where('date', '>', addDays(today, -company.reminder_days));
  const theirs = whereGiven(store.from('invoices'), {
    customer_id: await contactFilter(context, 'customer', input.customer),
  });
  return listPage(context, input, {
    table: 'invoices',
    query: theirs.where(isOverdue(today)).where('id', 'not in', recent),
    sorts: { id: 'id', duedate: 'due_date' },
    order: ['due_date', 'asc'],
    searches: { customer_id: 'contacts' },
    ranges: { amount: { minor: 'due_minor', currency: 'currency_id' } },
    present,
  });
}
