import type { Day, Period } from '../calendar.ts';
import type { DocumentLine, PricedDocument } from '../documents/printed.ts';
import type { Decimal, Minor } from '../money.ts';
import type { DueTerms } from './due-terms.ts';
import type { Offer } from './quote-lines.ts';

export type QuoteLine = DocumentLine & { readonly offer: Offer };

export interface PrintedMilestone {
  readonly name: string;
  readonly percent: Decimal;
  readonly date: Day | null;
  readonly netMinor: Minor;
}

/** All that the PDF of an agreement says. Nothing in it is about the supplier, a cost or the agreement's own notes. */
export interface QuoteDocument extends PricedDocument {
  /** Only an `open` quote can be signed. An `agreement` is one that is past being a quote, as it stands today. */
  readonly stage: 'open' | 'declined' | 'agreement';
  readonly validUntil: Day | null;
  readonly acceptedOn: Day | null;
  readonly period: Period;
  readonly lines: readonly QuoteLine[];
  readonly milestones: readonly PrintedMilestone[];
  readonly dueTerms: DueTerms;
}
