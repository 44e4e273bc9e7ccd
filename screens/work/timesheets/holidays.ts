import { type Day, type Month, periodOf } from '../../../src/domain/calendar.ts';
import { limits } from '../../../src/domain/limits.ts';
import type { App } from '../../shell/app.ts';

/** The names of a month's holidays, by day. */
export async function loadHolidays({ client }: App, month: Month): Promise<Map<Day, string>> {
  const { start: dateStart, end: dateEnd } = periodOf(month);
  const { rows } = await client.call('holidays.list', { dateStart, dateEnd, size: limits.pageSize });
  return new Map(rows.map(({ date, name }) => [date, name]));
}
