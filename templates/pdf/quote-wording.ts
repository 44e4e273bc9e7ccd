import { formatDay, formatPrice } from '../../src/domain/display.ts';
import type { DueTerms } from '../../src/domain/sales/due-terms.ts';
import type { QuoteDocument } from '../../src/domain/sales/printed-quote.ts';
import type { Offer } from '../../src/domain/sales/quote-lines.ts';
import { invoicePdfText } from '../../src/i18n/documents/pdf.ts';
import { quotePdfText as words } from '../../src/i18n/sales/quote-pdf.ts';
import { joined, type Text } from '../../src/i18n/text.ts';

/** How a line is billed, as the lines that stand under its name. */
export function offerInWords(offer: Offer, { currency, stationery }: QuoteDocument): Text[] {
  const { kind, unit, every, covers } = offer;
  const day = (value: string): string => formatDay(value, stationery.dateFormat);
  if (kind === 'fixed') return [words.fixed];
  if (!every) {
    const later = offer.laterRates.map(({ from, price }) =>
      words.laterRate({ day: day(from), price: formatPrice(price, currency) }),
    );
    return [words.per[unit], ...later];
  }
  const rhythm = joined([words.per[every], offer.ahead ? words.ahead : words.inArrears]);
  if (!covers) return [rhythm];
  const days = invoicePdfText.period({ start: day(covers.start), end: day(covers.end) });
  return [rhythm, offer.isPart ? joined([days, words.proRata]) : days];
}

export function dueTermsInWords(terms: DueTerms): Text {
  const { days } = terms;
  if (terms.kind === 'days') return days === 0 ? words.onReceipt : words.withinDays({ count: days });
  if (terms.kind === 'days-then-month-end' && terms.dayOfNextMonth)
    return words.daysThenDayOfMonth({ days, day: terms.dayOfNextMonth });
  if (days === 0) return words.atMonthEnd;
  return (terms.kind === 'month-end-then-days' ? words.monthEndThenDays : words.daysThenMonthEnd)({ days });
}
