import type { Schedule } from '../../../domain/forecast/plans.ts';
import type { Row } from '../../tables.ts';

export function scheduleOf(row: Pick<Row<'plans'>, 'every' | 'day_of_month' | 'start_date' | 'end_date'>): Schedule {
  return { every: row.every, day: row.day_of_month, start: row.start_date, end: row.end_date };
}
