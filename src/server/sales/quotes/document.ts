import { earliest } from '../../../domain/calendar.ts';
import { termsInForce } from '../../../domain/sales/due-terms.ts';
import type { QuoteDocument } from '../../../domain/sales/printed-quote.ts';
import { milestoneAmounts, offersOf } from '../../../domain/sales/quote-lines.ts';
import { quoteStateOf, usualValidity } from '../../../domain/sales/quote-state.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { quoteRuleText } from '../../../i18n/sales/quote-rules.ts';
import type { Language } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { partiesToday } from '../../documents/parties.ts';
import { price } from '../../documents/pricing.ts';
import { printedBody } from '../../documents/printed.ts';
import { termsOf, termsToday } from '../../documents/terms.ts';
import { printable } from '../../files/printable.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import type { Row } from '../../tables.ts';
import { dealOf, type StoredDeal } from '../../work/agreements/deal.ts';

type Agreement = Row<'agreements'>;
type Standing = Pick<QuoteDocument, 'stage' | 'issueDate' | 'validUntil' | 'acceptedOn'>;

/** A quote bears the day on which it was last mailed. Until then it is today's, as far as its dates allow. */
function standingOf({ today }: Context, quote: Agreement): Standing {
  const { status, sent_on, valid_until, accepted_on, declined_on } = quote;
  if (status !== AgreementStatus.draft && !declined_on)
    return { stage: 'agreement', issueDate: today, validUntil: null, acceptedOn: accepted_on };
  const validUntil = valid_until ?? (declined_on ? null : usualValidity(today));
  const issueDate = earliest(sent_on ?? declined_on ?? today, validUntil ?? today);
  return { stage: declined_on ? 'declined' : 'open', issueDate, validUntil, acceptedOn: null };
}

/** It is priced as an invoice is, and stored nowhere: its services are all that it has of lines. */
async function printedOffers(context: Context, deal: StoredDeal, language: Language) {
  const { agreement } = deal;
  const offered = deal.services.flatMap((service) =>
    offersOf(deal, service).map((offer) => ({ offer, service: service.row })),
  );
  const lines = offered.map(({ offer, service: { reference, name, customer_tax_id } }) => {
    const unit = offer.kind === 'time' && offer.unit !== 'unit' ? offer.unit : ('piece' as const);
    return { reference, name, quantity: offer.quantity, price: offer.price, unit, tax_id: customer_tax_id };
  });
  const priced = await price(context, lines, await context.store.get('currencies', agreement.currency_id), null);
  const form = await printedBody(context, { ...agreement, ...priced.columns }, priced, null, language);
  return {
    ...form,
    lines: form.lines.flatMap((line, index) => (offered[index] ? { ...line, offer: offered[index].offer } : [])),
    // The rate that counts for VAT is that of each invoice's day.
    homeVat: null,
  };
}

export async function quoteDocument(context: Context, agreement: Agreement): Promise<QuoteDocument> {
  const customer = await context.store.get('contacts', agreement.customer_id);
  const language = languageOf(context, customer);
  const deal = await dealOf(context, agreement);
  const amounts = milestoneAmounts(deal);
  return {
    ...standingOf(context, agreement),
    ...(await partiesToday(context, agreement)),
    ...(await printedOffers(context, deal, language)),
    orderNumber: agreement.order_number,
    period: deal.period,
    milestones: deal.milestones.map(({ name, percent, date }, index) => {
      return { name, percent, date, netMinor: amounts[index] ?? 0 };
    }),
    notes: agreement.quote_text,
    dueTerms: termsInForce(agreement.terms, customer.terms, context.company.due_days),
    terms: termsOf(context, termsToday(context, language), true, language),
  };
}

export const printableQuote = printable({
  table: 'agreements',
  exportedBy: 'quotes.export',
  mailedAs: 'quote',
  drawing: async (context, row) => {
    if (quoteStateOf(row, context.today) === 'expired')
      context.notify('quote-expired', quoteRuleText.expired({ number: row.number, day: row.valid_until ?? '' }));
    return { quote: await quoteDocument(context, row) };
  },
});
