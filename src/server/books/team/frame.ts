import { ACCOUNTANT, billers, SUPERADMIN } from '../../../api/core/endpoint.ts';
import type { Parsed } from '../../../api/index.ts';
import { earliest, latest, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { calendarYear, monthCount } from '../../../domain/periods.ts';
import { invalidField } from '../../../domain/problem.ts';
import { presentStatuses } from '../../../domain/statuses.ts';
import { pricesOn } from '../../../domain/work/services.ts';
import { reportRuleText } from '../../../i18n/books/report-rules.ts';
import { teamReportText } from '../../../i18n/books/team-reports.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { type Absent, absencesIn, type BookedDay } from '../../work/absences/calendar.ts';
import { servicesWithRates } from '../../work/agreements/rated-services.ts';
import { inOrder } from '../reports/period.ts';

/** What the three reports on people are asked. */
export type Asked = Parsed<'team.staffing'>;

const OFFICE_ROLES = [SUPERADMIN, ACCOUNTANT, ...billers];

/** Whole months. An end that is left out is that of `usual`. */
export function monthsAsked({ start, end, year, month }: Asked, usual: Period): Period {
  if ((month || year) && (start || end || (month && year)))
    throw invalidField(month ? 'month' : 'year', reportRuleText.yearAndDays);
  if (month) return periodOf(month);
  if (year) return calendarYear(year);
  const first = monthOf(start ?? earliest(usual.start, end ?? usual.start));
  const last = monthOf(end ?? latest(usual.end, start ?? usual.end));
  const period = inOrder({ start: periodOf(first).start, end: periodOf(last).end });
  if (monthCount(period) > limits.teamReportMonths)
    throw invalidField('start', teamReportText.tooLong({ max: limits.teamReportMonths }));
  return period;
}

/** Those whose time is for sale: any role but the office's, and whoever books time or is named on a service. */
export async function peopleAsked(context: Context, { consultant }: Asked): Promise<Row<'users'>[]> {
  const { store } = context;
  if (consultant) return [await find(context, 'users', consultant, { field: 'consultant' })];
  return store
    .from('users')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('role_id', 'not in', store.from('roles').select('id').where('name', 'in', OFFICE_ROLES)),
        eb('id', 'in', store.from('timesheets').select('consultant_id')),
        eb('id', 'in', store.from('services').select('consultant_id')),
      ]),
    )
    .orderBy('search')
    .orderBy('id')
    .execute();
}

/** With no last day to go by, a closed account counts only in the months in which it has days. */
export function isStillCounted({ status, ends_on }: Row<'users'>): boolean {
  return ends_on !== null || presentStatuses.includes(status);
}

/** The approved ones. The answer says how many others are waiting. */
export async function approvedAbsences(
  context: Context,
  period: Period,
  people: readonly Row<'users'>[],
): Promise<Map<number, Absent[]>> {
  const ids = new Set(people.map(({ id }) => id));
  const all = (await absencesIn(context, period)).filter(({ consultantId }) => ids.has(consultantId));
  const approved = all.filter(({ status }) => status === 'approved');
  const count = all.length - approved.length;
  if (count > 0) context.notify('absences-not-approved', teamReportText.pending({ count }));
  return groupBy(approved, ({ consultantId }) => consultantId);
}

/** Answers whether time booked on a service earns: it is sold by the day, or the service has a price of its own. */
export async function billableDays(
  context: Context,
  booked: readonly BookedDay[],
): Promise<(one: BookedDay) => boolean> {
  const services = await servicesWithRates(
    context,
    booked.map(({ serviceId }) => serviceId),
  );
  return ({ serviceId, day }) => {
    const service = services.get(serviceId);
    return service !== undefined && pricesOn(service, day).salePrice !== '0';
  };
}
