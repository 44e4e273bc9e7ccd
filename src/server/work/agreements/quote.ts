import type { AgreementRow } from '../../../api/areas/work/agreements.ts';
import type { Parsed } from '../../../api/index.ts';
import { refused } from '../../../domain/problem.ts';
import { answersKeptAt, type QuoteState, quoteStateOf, usualValidity } from '../../../domain/sales/quote-state.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { quoteRuleText } from '../../../i18n/sales/quote-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Changes, Row } from '../../tables.ts';

type Agreement = Row<'agreements'>;
type Shown = 'quote' | 'validUntil' | 'quoteText' | 'sentOn' | 'acceptedOn' | 'declinedOn' | 'declineReason';

/** A new quote gets the usual validity. A change of status by hand takes back an answer that it contradicts. */
export function quoteColumns(
  { today, notify }: Context,
  fields: Partial<Parsed<'agreements.create'>>,
  row: Agreement | undefined,
): Changes<'agreements'> {
  const { status = row?.status ?? AgreementStatus.draft, validUntil, quoteText: quote_text } = fields;
  if (!row)
    return { quote_text, valid_until: validUntil ?? (status === AgreementStatus.draft ? usualValidity(today) : null) };
  const answers = answersKeptAt(status, row);
  if (row.accepted_on && !answers.accepted_on) notify('answer-withdrawn', quoteRuleText.noLongerAccepted(row));
  if (row.declined_on && !answers.declined_on) notify('answer-withdrawn', quoteRuleText.noLongerDeclined(row));
  return { ...answers, quote_text, valid_until: validUntil };
}

export function presentQuote({ today }: Context, row: Agreement): Pick<AgreementRow, Shown> {
  return {
    quote: quoteStateOf(row, today),
    validUntil: row.valid_until,
    quoteText: row.quote_text,
    sentOn: row.sent_on,
    acceptedOn: row.accepted_on,
    declinedOn: row.declined_on,
    declineReason: row.decline_reason,
  };
}

/** `quoteStateOf`, as a filter. */
export function whereQuoteIs({ today }: Context, query: Query<'agreements'>, state: QuoteState): Query<'agreements'> {
  if (state === 'accepted' || state === 'declined') return query.where(`${state}_on`, 'is not', null);
  const drafts = query.where('status', '=', AgreementStatus.draft);
  if (state === 'expired') return drafts.where('valid_until', '<', today);
  return drafts
    .where((eb) => eb('valid_until', 'is', null).or('valid_until', '>=', today))
    .where('sent_on', state === 'sent' ? 'is not' : 'is', null);
}

/** Nothing is booked on a declined quote, or billed. */
export function refuseDeclined({ number, declined_on }: Agreement): void {
  if (declined_on) throw refused('quote-declined', quoteRuleText.wasDeclined({ number, day: declined_on }));
}
