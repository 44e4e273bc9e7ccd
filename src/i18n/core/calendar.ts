import { type Text, text } from '../text.ts';

export const monthNames: readonly Text[] = [
  text('January', 'janvier'),
  text('February', 'février'),
  text('March', 'mars'),
  text('April', 'avril'),
  text('May', 'mai'),
  text('June', 'juin'),
  text('July', 'juillet'),
  text('August', 'août'),
  text('September', 'septembre'),
  text('October', 'octobre'),
  text('November', 'novembre'),
  text('December', 'décembre'),
];

export const shortMonthNames: readonly Text[] = [
  text('Jan', 'janv.'),
  text('Feb', 'févr.'),
  text('Mar', 'mars'),
  text('Apr', 'avr.'),
  text('May', 'mai'),
  text('Jun', 'juin'),
  text('Jul', 'juil.'),
  text('Aug', 'août'),
  text('Sep', 'sept.'),
  text('Oct', 'oct.'),
  text('Nov', 'nov.'),
  text('Dec', 'déc.'),
];

/** From Monday. */
export const shortWeekdayNames: readonly Text[] = [
  text('Mon', 'lun.'),
  text('Tue', 'mar.'),
  text('Wed', 'mer.'),
  text('Thu', 'jeu.'),
  text('Fri', 'ven.'),
  text('Sat', 'sam.'),
  text('Sun', 'dim.'),
];
