import { type SqlBool, sql } from 'kysely';
import type { EndpointName } from '../../../api/index.ts';
import { addMonths, type Month, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { AgreementStatus, presentStatuses } from '../../../domain/statuses.ts';
import { hasDayToWork } from '../../../domain/work/presence.ts';
import type { Context } from '../../core/context.ts';
import { isGranted } from '../../core/grants.ts';
import { whereGiven } from '../../core/listing.ts';
import { absencesIn, employmentOf, officeDaysIn } from '../absences/calendar.ts';
import { EXPECTED_FOR_MONTHS } from './assignments.ts';

/** The roles of those who book time and approve none. */
async function bookingRoles(context: Context, roleIds: readonly number[]): Promise<Set<number>> {
  const booking = new Set<number>();
  for (const id of new Set(roleIds)) {
    const { name, enabled } = await context.store.get('roles', id);
    const holder = { role_id: id, role_name: name, role_enabled: enabled };
    const may = (call: EndpointName): Promise<boolean> => isGranted(context.store.transaction, holder, call);
    if ((await may('timesheets.create')) && !(await may('timesheets.approve'))) booking.add(id);
  }
  return booking;
}

/**
 * The ids of the employees who have days to explain in a month, a service to book them on, and no timesheet at all.
 * Only those who booked lately or are new count, so that someone who never books time is not chased for ever. All are
 * new while the firm's first timesheet is.
 */
export async function withoutTimesheet(context: Context, month: Month, onlyId?: number): Promise<number[]> {
  const { store } = context;
  const period = periodOf(month);
  const since = addMonths(month, -EXPECTED_FOR_MONTHS);
  const sheets = store.from('timesheets').where('month', '<=', month);
  const first = await sheets.select('month').orderBy('month').limit(1).executeTakeFirst();
  const lately = sheets.select('consultant_id').where('month', '>=', since);
  if (!first || !(await lately.limit(1).executeTakeFirst())) return [];

  const open = store
    .from('services')
    .innerJoin('agreements', 'agreements.id', 'services.agreement_id')
    .select('consultant_id')
    .where('agreements.status', '=', AgreementStatus.active)
    .where('start_date', '<=', period.end)
    .where('end_date', '>=', period.start);
  const users = await whereGiven(store.from('users'), { id: onlyId })
    .select(['id', 'role_id', 'starts_on', 'ends_on'])
    .where('status', 'in', presentStatuses)
    .where('supplier_id', 'is', null)
    .where('id', 'not in', store.from('timesheets').select('consultant_id').where('month', '=', month))
    .$if(first.month < since, (query) =>
      query.where((eb) => eb('starts_on', '>=', periodOf(since).start).or('id', 'in', lately)),
    )
    .where(sql<SqlBool>`(exists ${open.where('consultant_id', 'is', null)} or users.id in ${open})`)
    .orderBy('id')
    .execute();
  const roles = await bookingRoles(
    context,
    users.map(({ role_id }) => role_id),
  );
  const expected = users.filter(({ role_id }) => roles.has(role_id));
  if (expected.length === 0) return [];
  const days = await officeDaysIn(context, period);
  const absences = groupBy(await absencesIn(context, period), ({ consultantId }) => consultantId);
  return expected
    .filter((user) => hasDayToWork(days, employmentOf(user), absences.get(user.id) ?? []))
    .map(({ id }) => id);
}
