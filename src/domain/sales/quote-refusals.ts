import { quoteRuleText as words } from '../../i18n/sales/quote-rules.ts';
import type { Text } from '../../i18n/text.ts';
import type { Day } from '../calendar.ts';
import type { QuoteState } from './quote-state.ts';

/** An agreement as the API shows it, so that the console and the server give the same reasons. */
interface Quoted {
  readonly number: string;
  readonly quote: QuoteState | null;
  readonly validUntil: Day | null;
  readonly acceptedOn: Day | null;
  readonly declinedOn: Day | null;
}

/** Undefined for a quote that waits for its answer, even past its validity. */
export function whyNotAnswerable({ number, quote, acceptedOn, declinedOn }: Quoted): Text | undefined {
  if (declinedOn) return words.wasDeclined({ number, day: declinedOn });
  if (acceptedOn) return words.wasAccepted({ number, day: acceptedOn });
  return quote === null ? words.notAQuote({ number }) : undefined;
}

export function whyNotSendable(agreement: Quoted): Text | undefined {
  const { number, quote, validUntil } = agreement;
  return quote === 'expired' ? words.expired({ number, day: validUntil ?? '' }) : whyNotAnswerable(agreement);
}
