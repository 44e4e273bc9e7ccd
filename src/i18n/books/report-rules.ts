import { phrase, text } from '../text.ts';

export const reportRuleText = {
  endsBeforeStart: phrase('is before the start, {start}', 'précède le début, le {start}'),
  tooLong: phrase('a report covers at most {years} years', 'un rapport couvre au plus {years} ans'),
  yearAndDays: text('give either a year or dates, not both', 'indiquez une année ou des dates, pas les deux'),
};
