import { sql } from 'kysely';
import type { DueReminder } from '../../../api/areas/sales/sending.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { addDays } from '../../../domain/calendar.ts';
import { someOf } from '../../../domain/findings/finding.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { spellAddresses } from '../../../domain/mail/address-lists.ts';
import { toMajor } from '../../../domain/money.ts';
import { customerReminderText } from '../../../i18n/sales/customer-reminders.ts';
import type { Context } from '../../core/context.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { toOption } from '../../core/record-options.ts';
import { addressesOf } from '../../mail/queue/addressees.ts';
import { contactFilter } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { onAccount } from '../credit/available.ts';
import { invoicesToChase } from './claims.ts';
import { passOverIfCovered } from './covered.ts';
import { firmEvents, lastReminder, reminderEvents } from './history.ts';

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

/** The customers whose credit covers all that is overdue. */
async function coveredCustomers(context: Context): Promise<number[]> {
  const overpaid = context.store.from('invoices').select('customer_id').where('overpaid_minor', '>', sql.lit(0));
  const invoices = await invoicesToChase(context)
    .selectAll()
    .where((eb) => eb('customer_id', 'in', overpaid).or('customer_id', 'in', onAccount(context).select('customer_id')))
    .orderBy('id')
    .execute();
  const covered: number[] = [];
  for (const [id, own] of groupBy(invoices, ({ customer_id }) => customer_id))
    if (await passOverIfCovered(context, id, own)) covered.push(id);
  return covered;
}

/** The overdue invoices that have had no reminder within the company's interval, and never a firmer one, the longest overdue first. */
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
  const customer_id = await contactFilter(context, 'customer', input.customer);
  const covered = customer_id ? [] : await coveredCustomers(context);
  const theirs = whereGiven(invoicesToChase(context), { customer_id }).$if(covered.length > 0, (query) =>
    query.where('customer_id', 'not in', covered),
  );
  const due = theirs.where('id', 'not in', recent);
  const firm = store.from('invoice_events').select('invoice_id').where('event', 'in', firmEvents);
  const chased = await due.where('id', 'in', firm).select('number').orderBy('id').execute();
  if (chased.length > 0)
    context.notify(
      'chased-firmly',
      customerReminderText.chasedFirmly({ numbers: someOf(chased.map(({ number }) => number)) }),
    );
  return listPage(context, input, {
    table: 'invoices',
    query: due.where('id', 'not in', firm),
    sorts: { id: 'id', duedate: 'due_date' },
    order: ['due_date', 'asc'],
    searches: { customer_id: 'contacts' },
    ranges: { amount: { minor: 'due_minor', currency: 'currency_id' } },
    present,
  });
}
