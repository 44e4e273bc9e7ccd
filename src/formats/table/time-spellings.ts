import { limits } from '../../domain/limits.ts';
import { type Decimal, decimal, exact } from '../../domain/money.ts';
import { fold } from '../../domain/plain-text.ts';
import { numberReadings } from './number-spellings.ts';

const LONGEST_TIME = 40;

const dayWord = /(?<![a-z])(j|jrs?|jours?|journees?|d|days?)\.?(?![a-z])/;
const hourWord = /(?<![a-z])(h|hrs?|heures?|hours?)\.?(?![a-z])/;
const clock = /^(\d{1,4}) ?[:h] ?([0-5]\d)(?::00| ?mi?n?)?$/;

/** The unit that a cell or a header names. `7:30` is in hours. */
export function timeUnitOf(written: string): 'day' | 'hour' | undefined {
  const words = fold(written.slice(0, LONGEST_TIME));
  if (clock.test(words) || hourWord.test(words)) return 'hour';
  return dayWord.test(words) ? 'day' : undefined;
}

function ratio(whole: string, part: string, of: string): Decimal {
  return decimal(exact(part).div(of).plus(whole).toFixed(limits.decimals));
}

/** As `numberReadings`, with a unit beside the figure, and also `1/2`, `½` and `7h30`. */
export function timeReadings(written: string): [point: Decimal | undefined, comma: Decimal | undefined] {
  if (written.length > LONGEST_TIME) return [undefined, undefined];
  const words = fold(written.replace(/[¼½¾]/, ' $&')).trim();
  const figure = words.replace(dayWord, '').replace(hourWord, '').trim();
  const [, hours, minutes] = clock.exec(words) ?? [];
  const [, whole = '0', part, of] = /^(?:(\d{1,4}) )?([1-7]) ?[/⁄] ?([248])$/.exec(figure) ?? [];
  const reading = hours && minutes ? ratio(hours, minutes, '60') : part && of && ratio(whole, part, of);
  if (reading) return [reading, reading];
  return /^(demi|half)[ -]?(a )?$/.test(figure) ? ['0.5', '0.5'] : numberReadings(figure);
}
