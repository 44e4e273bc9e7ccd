import type { MyMonth } from '../../../api/areas/books/my-month.ts';
import type { Month } from '../../../domain/calendar.ts';
import { addMonths, dayOfMonthOf, monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { fromMicro, sum } from '../../../domain/money.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { isInDays } from '../../../domain/work/booked-time.ts';
import { accountFor, totalsOf, unexplainedIn } from '../../../domain/work/presence.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { demandPermission } from '../../core/staging.ts';
import { presentClaimRow } from '../../purchases/claims/present.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { bookedIn, employmentOf, holidaysIn, officeDaysIn, toAbsent, touching } from '../../work/absences/calendar.ts';
import { presentAbsence } from '../../work/absences/present.ts';
import { presentTimesheetRow } from '../../work/timesheets/present.ts';

type Services = MyMonth['services'];

/** How long after their last day on a service that names nobody a person is still expected on it. */
const USUAL_FOR_MONTHS = 2;

/** Until this day of the month, an unfinished last month comes first. */
const LAST_MONTH_UNTIL = 20;

export function ownTimesheets({ store, user }: Context, month: Month): Promise<Row<'timesheets'>[]> {
  return store.rows('timesheets', { consultant_id: user.id, month });
}

/** The month's and, of earlier ones, the drafts and those that were just handed in. */
export function ownClaims(
  { store, user }: Context,
  month: Month,
  handedIn: readonly number[] = [],
): Promise<Row<'claims'>[]> {
  const { start, end } = periodOf(month);
  return store
    .from('claims')
    .selectAll()
    .where('consultant_id', '=', user.id)
    .where('date', '<=', end)
    .where((eb) =>
      eb('date', '>=', start)
        .or('status', '=', 'draft')
        .or('id', 'in', [0, ...handedIn]),
    )
    .orderBy('date')
    .orderBy('id')
    .execute();
}

async function servicesOf(
  context: Context,
  month: Month,
  entries: readonly Row<'timesheet_entries'>[],
): Promise<Services> {
  const { store, user } = context;
  const { start, end } = periodOf(month);
  const lately = await store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .select('service_id')
    .distinct()
    .where('consultant_id', '=', user.id)
    .where('month', '>=', addMonths(month, -USUAL_FOR_MONTHS))
    .where('month', '<', month)
    .execute();
  const open = await store
    .from('services')
    .innerJoin('agreements', 'agreements.id', 'services.agreement_id')
    .select('services.id')
    .where('status', '=', AgreementStatus.active)
    .where('start_date', '<=', end)
    .where('end_date', '>=', start)
    .where((eb) => eb('consultant_id', 'is', null).or('consultant_id', '=', user.id))
    .orderBy((eb) => eb('consultant_id', 'is', null))
    .orderBy('services.id')
    .limit(limits.pageSize)
    .execute();
  const holders = new Map(entries.map(({ service_id, timesheet_id }) => [service_id, timesheet_id]));
  const recent = new Set(lately.map(({ service_id }) => service_id));
  const ids = [...new Set([...holders.keys(), ...open.map(({ id }) => id)])];
  const services = await Promise.all(
    ids.map(async (id) => {
      const service = await store.get('services', id);
      const agreement = await store.get('agreements', service.agreement_id);
      return {
        ...toOption('services', service),
        agreement: toOption('agreements', agreement),
        customer: await optionOf(context, 'contacts', agreement.customer_id),
        unit: service.unit,
        start: agreement.start_date,
        end: agreement.end_date,
        usual: holders.has(id) || recent.has(id) || service.consultant_id === user.id,
        timesheet: holders.get(id) ?? null,
      };
    }),
  );
  return services.sort((a, b) => Number(isInDays(b)) - Number(isInDays(a)) || Number(a.value) - Number(b.value));
}

export async function readMonth(context: Context, month: Month, handedIn?: readonly number[]): Promise<MyMonth> {
  const { store, user, may } = context;
  await demandPermission(context, 'timesheets.get');
  const period = periodOf(month);
  const timesheets = await ownTimesheets(context, month);
  const entries = (
    await Promise.all(timesheets.map(({ id }) => store.parts('timesheet_entries', 'timesheet_id', id)))
  ).flat();
  const absences = await touching(store.from('absences'), period)
    .selectAll()
    .where('consultant_id', '=', user.id)
    .orderBy('start_date')
    .execute();
  const standing = absences.filter(({ status }) => status !== 'refused').map(toAbsent);
  const account = accountFor(
    await officeDaysIn(context, period),
    employmentOf(user),
    standing,
    await bookedIn(context, period, [user.id]),
  );
  const home = await defaultCurrency(context);
  const claims = (await may('claims.get')) ? await ownClaims(context, month, handedIn) : [];
  return {
    month,
    consultant: toOption('users', user),
    workingDays: account.days.map(({ day }) => day),
    holidays: await holidaysIn(context, period),
    services: await servicesOf(context, month, entries),
    entries: [...groupBy(entries, (entry) => `${entry.service_id} ${entry.day_of_month}`).values()].map((own) => ({
      service: own[0].service_id,
      dayOfMonth: own[0].day_of_month,
      day: Number(fromMicro(sum(own.map(({ day_micro }) => day_micro)))),
    })),
    timesheets: await Promise.all(timesheets.map((row) => presentTimesheetRow(context, row))),
    absences: await Promise.all(absences.map((row) => presentAbsence(context, row))),
    claims: await Promise.all(claims.map((row) => presentClaimRow(context, row, home))),
    totals: totalsOf(account),
    unexplained: unexplainedIn(account),
  };
}

/** Last month while a timesheet of it is returned or, early in this one, while it is not handed in. */
export async function readMonthInHand(context: Context): Promise<MyMonth> {
  const month = monthOf(context.today);
  const last = await readMonth(context, addMonths(month, -1));
  const { timesheets, services, totals } = last;
  const isMissing = timesheets.length === 0 && totals.unexplained > 0 && services.some(({ usual }) => usual);
  const isUnfinished = isMissing || timesheets.some(({ status }) => status === TimesheetStatus.draft);
  const isEarly = dayOfMonthOf(context.today) < LAST_MONTH_UNTIL;
  return (isUnfinished && isEarly) || timesheets.some(({ returnReason }) => returnReason)
    ? last
    : readMonth(context, month);
}
