import { addDays, type Day } from '../calendar.ts';
import { AgreementStatus } from '../statuses.ts';

export const quoteStates = ['unsent', 'sent', 'expired', 'accepted', 'declined'] as const;
export type QuoteState = (typeof quoteStates)[number];

const USUAL_VALIDITY_DAYS = 30;

/** What an agreement keeps of its life as a quote. */
export interface QuoteColumns {
  readonly status: AgreementStatus;
  readonly valid_until: Day | null;
  readonly sent_on: Day | null;
  readonly accepted_on: Day | null;
  readonly declined_on: Day | null;
}

export function usualValidity(from: Day): Day {
  return addDays(from, USUAL_VALIDITY_DAYS);
}

/** A quote holds through its last day. Null for an agreement that was made Active or Closed with no answer. */
export function quoteStateOf(quote: QuoteColumns, today: Day): QuoteState | null {
  if (quote.declined_on) return 'declined';
  if (quote.accepted_on) return 'accepted';
  if (quote.status !== AgreementStatus.draft) return null;
  if (quote.valid_until && quote.valid_until < today) return 'expired';
  return quote.sent_on ? 'sent' : 'unsent';
}

/** The answers that can stand with a status. An accepted agreement stays so when it is closed. */
export function answersKeptAt(
  status: AgreementStatus,
  { accepted_on, declined_on, decline_reason }: QuoteColumns & { readonly decline_reason: string },
): Pick<QuoteColumns, 'accepted_on' | 'declined_on'> & { readonly decline_reason: string } {
  const isDeclined = declined_on !== null && status === AgreementStatus.closed;
  return {
    accepted_on: status === AgreementStatus.draft || isDeclined ? null : accepted_on,
    declined_on: isDeclined ? declined_on : null,
    decline_reason: isDeclined ? decline_reason : '',
  };
}
