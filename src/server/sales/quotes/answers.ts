import type { Parsed } from '../../../api/index.ts';
import type { Day } from '../../../domain/calendar.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { whyNotAnswerable } from '../../../domain/sales/quote-refusals.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { quoteRuleText as words } from '../../../i18n/sales/quote-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { presentQuote } from '../../work/agreements/quote.ts';

type Agreement = Row<'agreements'>;

/** Refuses an agreement that waits for no answer. */
function dayOfAnswer(context: Context, quote: Agreement, day: Day = context.today): Day {
  const reason = whyNotAnswerable({ number: quote.number, ...presentQuote(context, quote) });
  if (reason) throw refused('not-a-quote', reason);
  if (day > context.today) throw invalidField('date', words.futureAnswer);
  return day;
}

export async function accept(
  context: Context,
  quote: Agreement,
  { orderNumber, date }: Parsed<'quotes.accept'>,
): Promise<Agreement> {
  const { number, accepted_on, valid_until } = quote;
  if (accepted_on) {
    if (orderNumber && orderNumber !== quote.order_number)
      throw refused('already-accepted', words.otherOrder({ number, day: accepted_on }));
    context.notify('unchanged', words.alreadyAccepted({ number, day: accepted_on }));
    return quote;
  }
  const day = dayOfAnswer(context, quote, date);
  if (valid_until && day > valid_until)
    context.notify('quote-expired', words.acceptedLate({ number, day: valid_until }));
  return context.store.update('agreements', quote, {
    status: AgreementStatus.active,
    accepted_on: day,
    order_number: orderNumber || quote.order_number,
  });
}

/** A second time, it only corrects the reason. */
export async function decline(
  context: Context,
  quote: Agreement,
  { reason, date }: Parsed<'quotes.decline'>,
): Promise<Agreement> {
  const { store, notify } = context;
  const { id, number, declined_on } = quote;
  if (declined_on) {
    if (reason && reason !== quote.decline_reason) return store.update('agreements', quote, { decline_reason: reason });
    notify('unchanged', words.alreadyDeclined({ number, day: declined_on }));
    return quote;
  }
  const day = dayOfAnswer(context, quote, date);
  const standing = store.from('invoices').where('agreement_id', '=', id).where('stage', '<>', InvoiceStatus.cancelled);
  const invoice = await standing.select('number').orderBy('id').limit(1).executeTakeFirst();
  if (invoice) throw refused('in-use', words.invoiced({ number, invoice: invoice.number }));
  const booked = store.from('timesheet_entries').select('id').where('agreement_id', '=', id).limit(1);
  if (await booked.executeTakeFirst()) notify('time-booked', words.timeBooked({ number }));
  return store.update('agreements', quote, {
    status: AgreementStatus.closed,
    declined_on: day,
    decline_reason: reason,
  });
}
