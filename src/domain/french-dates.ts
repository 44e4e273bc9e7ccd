// Apart from display.ts, whose libraries not every command needs.
import { monthNames, shortMonthNames } from '../i18n/core/calendar.ts';

/** After these words it is a date in a sentence, and no example or flag to type. */
const dayInSentence = /(?<=\b(?:[Ll]e|[Dd]u|[Aa]u) )(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?![\w-])/g;
const monthInSentence = /(?<=jusqu’à )(\d{4})-(0[1-9]|1[0-2])(?![\w-])/g;

/** Spells the ISO dates of a French message as lists do. */
export function spellFrenchDates(message: string): string {
  return message
    .replace(dayInSentence, (_, year, month, day) => `${Number(day)} ${shortMonthNames[month - 1]?.fr} ${year}`)
    .replace(monthInSentence, (_, year, month) => `${monthNames[month - 1]?.fr} ${year}`);
}
