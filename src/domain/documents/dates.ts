import { validationText } from '../../i18n/core/validation.ts';
import type { Day } from '../calendar.ts';
import { invalidField } from '../problem.ts';

export interface DocumentDates {
  readonly issue_date: Day;
  readonly due_date: Day;
  readonly service_start: Day | null;
  readonly service_end: Day | null;
}

/** Refuses a due date before the document's own, and a period of service that lacks an end or runs backwards. */
export function checkedDates(dates: DocumentDates): DocumentDates {
  const { issue_date, due_date, service_start: start, service_end: end } = dates;
  if (due_date < issue_date) throw invalidField('duedate', validationText.before({ day: issue_date }));
  if (!start !== !end) throw invalidField(start ? 'serviceEnd' : 'serviceStart', validationText.required);
  if (start && end && end < start) throw invalidField('serviceEnd', validationText.before({ day: start }));
  return dates;
}
