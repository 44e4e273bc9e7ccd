import { spellFrenchDates } from '../../src/domain/french-dates.ts';
import type { Translate } from '../../src/i18n/text.ts';

const looseSpace = /(?<=\S) (?=[:;?!»])|(?<=«) /g;

/** Keeps guillemets and tall punctuation on the line of their word, and spells days as lists do. A server's messages too. */
export function typesetFrench(t: Translate): Translate {
  return (words) => spellFrenchDates(t(words).replace(looseSpace, '\u00a0'));
}
