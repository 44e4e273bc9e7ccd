import { isDay } from '../../src/domain/calendar.ts';
import { formatShortDay } from '../../src/domain/display.ts';
import type { Translate } from '../../src/i18n/text.ts';

/** After its article it is a day in a sentence, and no example or flag to type. */
const dayInSentence = /(?<=\b(?:[Ll]e|[Dd]u|[Aa]u) )\d{4}-\d\d-\d\d\b/g;
const looseSpace = /(?<=\S) (?=[:;?!»])|(?<=«) /g;

/** Keeps guillemets and tall punctuation on the line of their word, and spells days as lists do. A server's messages too. */
export function typesetFrench(t: Translate): Translate {
  return (words) =>
    t(words)
      .replace(looseSpace, '\u00a0')
      .replace(dayInSentence, (day) => (isDay(day) ? formatShortDay(day, t) : day));
}
