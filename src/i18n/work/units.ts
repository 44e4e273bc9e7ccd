import { counted, phrase, text } from '../text.ts';

/** What a timesheet counts, by the unit of the service. */
export const unitText = {
  one: { day: text('Day', 'Jour'), hour: text('Hour', 'Heure'), unit: text('Unit', 'Unité') },
  hours: text('Hours', 'Heures'),
  units: text('Units', 'Unités'),
  hourCount: counted(['{total} hour', '{total} hours'], ['{total} heure', '{total} heures']),
  unitCount: counted(['{total} unit', '{total} units'], ['{total} unité', '{total} unités']),
  short: {
    day: phrase('{total} d', '{total} j'),
    hour: phrase('{total} h', '{total} h'),
    unit: phrase('{total} u', '{total} u'),
  },
};
