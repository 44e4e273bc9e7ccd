import type { Option } from '../../../api/core/shapes.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import type { Month } from '../../../domain/calendar.ts';
import { dayOfMonthOf, periodOf } from '../../../domain/calendar.ts';
import { fromMicro } from '../../../domain/money.ts';
import { AgreementStatus, presentStatuses } from '../../../domain/statuses.ts';
import { accountFor } from '../../../domain/work/presence.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import { listOptions, pickable } from '../../core/listing.ts';
import { toOption } from '../../core/record-options.ts';
import { ownerOf } from '../../people/permissions/own-records.ts';
import { contactFilter } from '../../reference/choices.ts';
import { absencesIn, bookedIn, employmentOf, officeDaysIn } from '../absences/calendar.ts';
import { assignmentsOf } from './assignments.ts';
import { findTimesheet } from './visibility.ts';

async function expectedAt(context: Context, customerId: number, month: Month): Promise<number[]> {
  const ids = (await context.store.rows('agreements', { customer_id: customerId })).map(({ id }) => id);
  const assignments = ids.length > 0 ? await assignmentsOf(context, month, ids) : [];
  return assignments
    .sort((a, b) => Number(a.timesheetId !== null) - Number(b.timesheetId !== null))
    .flatMap(({ consultantId }) => consultantId ?? []);
}

export async function consultantOptions(
  context: Context,
  input: Parsed<'timesheets.consultantOptions'>,
): Promise<Option[]> {
  const present = context.store.from('users').where('status', 'in', presentStatuses).orderBy('search');
  const staff = (await context.may('timesheetsOfOthers')) ? present : present.where('id', '=', context.user.id);
  const customerId = await contactFilter(context, 'customer', input.customer);
  if (customerId === undefined || !input.month) return listOptions('users', staff, input.query);
  const expected = await expectedAt(context, customerId, input.month);
  const users = expected.length > 0 ? await pickable('users', staff.where('id', 'in', expected), input.query) : [];
  return users.sort((a, b) => expected.indexOf(a.id) - expected.indexOf(b.id)).map((user) => toOption('users', user));
}

export async function customerOptions(
  context: Context,
  { query }: Parsed<'timesheets.customerOptions'>,
): Promise<Option[]> {
  const { store, user } = context;
  if (!(await context.may('contacts.options'))) return [];
  const customers = store.from('contacts').where('kind', '=', 'customer').where('enabled', '=', 1).orderBy('search');
  if (await context.may('timesheetsOfOthers')) return listOptions('contacts', customers, query);
  const services = store
    .from('services')
    .where((eb) => eb('consultant_id', 'is', null).or('consultant_id', '=', user.id));
  const open = store
    .from('agreements')
    .select('customer_id')
    .where('declined_on', 'is', null)
    .where('status', '!=', AgreementStatus.closed)
    .where('id', 'in', services.select('agreement_id'));
  const workedFor = store.from('timesheets').select('customer_id').where('consultant_id', '=', user.id);
  return listOptions(
    'contacts',
    customers.where((eb) => eb('id', 'in', open).or('id', 'in', workedFor)),
    query,
  );
}

export async function freeDays(
  context: Context,
  input: Parsed<'timesheets.freeDays'>,
): Promise<Output<'timesheets.freeDays'>> {
  const period = periodOf(input.month);
  const timesheet = input.timesheet ? await findTimesheet(context, input.timesheet) : undefined;
  const user = await ownerOf(context, 'timesheets', input.consultant, {
    current: timesheet?.consultant_id,
    refusal: timesheetRuleText.onlyOwnTimesheets,
  });
  const { days } = accountFor(
    await officeDaysIn(context, period),
    employmentOf(user),
    await absencesIn(context, period, [user.id]),
    (await bookedIn(context, period, [user.id])).filter(({ timesheetId }) => timesheetId !== timesheet?.id),
  );
  return days.map(({ day, absent, unexplained }) => ({
    dayOfMonth: dayOfMonthOf(day),
    absent: Number(fromMicro(absent)),
    free: Number(fromMicro(unexplained)),
  }));
}
