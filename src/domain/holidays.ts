import { addDays, type Day, dayIn } from './calendar.ts';
import { ascending } from './order.ts';

export interface Holiday {
  readonly day: Day;
  readonly name: string;
}

/** The eleven public holidays of metropolitan France. */
export function frenchHolidays(year: number): Holiday[] {
  const easter = easterSunday(year);
  return [
    { day: `${year}-01-01`, name: 'Jour de l’an' },
    { day: addDays(easter, 1), name: 'Lundi de Pâques' },
    { day: `${year}-05-01`, name: 'Fête du Travail' },
    { day: `${year}-05-08`, name: 'Victoire de 1945' },
    { day: addDays(easter, 39), name: 'Ascension' },
    { day: addDays(easter, 50), name: 'Lundi de Pentecôte' },
    { day: `${year}-07-14`, name: 'Fête nationale' },
    { day: `${year}-08-15`, name: 'Assomption' },
    { day: `${year}-11-01`, name: 'Toussaint' },
    { day: `${year}-11-11`, name: 'Armistice de 1918' },
    { day: `${year}-12-25`, name: 'Noël' },
  ].sort((a, b) => ascending(a.day, b.day));
}

/** The Gregorian computus: the Sunday after the first church full moon of spring. */
function easterSunday(year: number): Day {
  const golden = year % 19;
  const century = Math.floor(year / 100);
  const epact = (century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25) + 19 * golden + 15) % 30;
  const fullMoon = epact - (epact === 29 || (epact === 28 && golden > 10) ? 1 : 0);
  const weekday = (year + Math.floor(year / 4) + fullMoon + 2 - century + Math.floor(century / 4)) % 7;
  return addDays(dayIn(`${year}-03`, 28), fullMoon - weekday);
}
