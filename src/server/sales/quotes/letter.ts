import { formatDay } from '../../../domain/display.ts';
import { refused } from '../../../domain/problem.ts';
import { whyNotSendable } from '../../../domain/sales/quote-refusals.ts';
import { usualValidity } from '../../../domain/sales/quote-state.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { amountOn, documentValues } from '../../documents/letter.ts';
import { customerAddress, customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Row } from '../../tables.ts';
import { presentQuote } from '../../work/agreements/quote.ts';
import { quoteDocument } from './document.ts';

/** It goes to the person who decides, and not to the billing addresses. Every refusal comes before the first write. */
export async function queueQuoteMail(context: Context, quote: Row<'agreements'>): Promise<number> {
  const { id, number } = quote;
  const shown = presentQuote(context, quote);
  const reason = whyNotSendable({ number, ...shown });
  if (reason) throw refused(shown.quote === 'expired' ? 'quote-expired' : 'not-a-quote', reason);
  const recipient = await customerAddress(context, quote.customer_id, 'contact');
  // Refuses now what could not be attached later.
  await quoteDocument(context, quote);
  if (!quote.valid_until)
    await context.store.update('agreements', quote, { valid_until: usualValidity(context.today) });
  return enqueue(context, { kind: 'quote', recordId: id, about: number, recipient });
}

export const quoteLetter: LetterKind<'quote'> = {
  keepsCopy: true,
  async compose(context, mail) {
    const [quote] = await context.store.rows('agreements', { id: mail.record_id });
    if (!quote) return { obsolete: queueText.recordGone };
    const obsolete = whyNotSendable({ number: quote.number, ...presentQuote(context, quote) });
    if (obsolete) return { obsolete };
    const { name, ...to } = await customerAddressee(context, quote.customer_id, 'contact');
    const document = await quoteDocument(context, { ...quote, sent_on: context.today });
    const values = {
      ...documentValues(document),
      name,
      subtotal: amountOn(document, document.subtotalMinor),
      validUntil: document.validUntil ? formatDay(document.validUntil, document.stationery.dateFormat) : '',
    };
    return { ...to, values, attachments: [{ quote: document }] };
  },
  async record({ store, today }, mail, fate) {
    const [quote] = fate === 'sent' ? await store.rows('agreements', { id: mail.record_id }) : [];
    if (quote) await store.update('agreements', quote, { sent_on: today });
  },
};
