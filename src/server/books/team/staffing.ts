import type { Option } from '../../../api/core/shapes.ts';
import type { Output } from '../../../api/index.ts';
import type { Day, Month } from '../../../domain/calendar.ts';
import {
  addMonths,
  addYears,
  dayIn,
  daysBetween,
  earliest,
  latest,
  monthOf,
  periodOf,
} from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { fromMicro, sumOf } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { monthsFrom, monthsOf } from '../../../domain/periods.ts';
import type { DayAccount } from '../../../domain/work/presence.ts';
import { accountFor, WHOLE_DAY_MICRO } from '../../../domain/work/presence.ts';
import { without } from '../../../domain/work/recurrence.ts';
import type { Projection } from '../../../domain/work/staffing.ts';
import { type Mission, project } from '../../../domain/work/staffing.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import type { Row } from '../../tables.ts';
import type { Absent, BookedDay } from '../../work/absences/calendar.ts';
import { absencesIn, bookedIn, employmentOf, officeDaysIn } from '../../work/absences/calendar.ts';
import type { Asked } from './frame.ts';
import { billableDays, isStillCounted, monthsAsked, peopleAsked } from './frame.ts';
import type { Running } from './missions.ts';
import { missionsOf, runningServices } from './missions.ts';

type Report = Output<'team.staffing'>;

const USUAL_MONTHS = 6;

/** How far back a pace is looked for, and how far ahead an order is followed. */
const MONTHS_BACK = 6;
const YEARS_AHEAD = 2;

function tenths(micro: number): number {
  return Math.round((micro * 10) / WHOLE_DAY_MICRO) / 10;
}

async function customersOf(context: Context, serviceIds: readonly number[]): Promise<Option[]> {
  const { store } = context;
  const services = await Promise.all([...new Set(serviceIds)].map((id) => store.get('services', id)));
  const agreements = await Promise.all(services.map(({ agreement_id }) => store.get('agreements', agreement_id)));
  return Promise.all(
    [...new Set(agreements.map(({ customer_id }) => customer_id))].map((id) => optionOf(context, 'contacts', id)),
  );
}

async function rowsOf(
  context: Context,
  user: Row<'users'>,
  months: readonly Month[],
  calendar: readonly DayAccount[],
  sold: readonly Pick<BookedDay, 'day' | 'micro' | 'serviceId'>[],
): Promise<Report['rows']> {
  const [daysOf, soldIn] = [groupBy(calendar, ({ day }) => monthOf(day)), groupBy(sold, ({ day }) => monthOf(day))];
  const person = {
    consultant: toOption('users', user),
    supplier: await optionOrNull(context, 'contacts', user.supplier_id),
    soldUntil: sold.reduce<Day | null>((last, { day }) => (last && last > day ? last : day), null),
  };
  const counted = months.filter((month) => daysOf.has(month) && (isStillCounted(user) || soldIn.has(month)));
  return Promise.all(
    counted.map(async (month) => {
      const [days, own] = [daysOf.get(month) ?? [], soldIn.get(month) ?? []];
      const absent = sumOf(days, 'absent');
      const available = days.length * WHOLE_DAY_MICRO - absent;
      const soldDays = tenths(Math.min(sumOf(own, 'micro'), available));
      return {
        ...{ ...person, month, soldDays },
        workingDays: days.length,
        awayDays: tenths(absent),
        benchDays: tenths(available - soldDays * WHOLE_DAY_MICRO) + 0,
        customers: await customersOf(
          context,
          own.map(({ serviceId }) => serviceId),
        ),
      };
    }),
  );
}

async function orderOf(
  context: Context,
  { service, agreement, left = 0 }: Running,
  missions: readonly Mission[],
  projection: Projection,
  lastBooked: Day | undefined,
): Promise<Report['orders'][number]> {
  return {
    agreement: toOption('agreements', agreement),
    customer: await optionOf(context, 'contacts', agreement.customer_id),
    service: toOption('services', service),
    consultants: await Promise.all(missions.map(({ personId }) => optionOf(context, 'users', personId))),
    ordered: Number(service.quantity),
    left: Number(fromMicro(left)),
    pace: Math.round(sumOf(missions, 'pace') * 50) / 10,
    end: agreement.end_date,
    unused: tenths(Math.max(projection.left.get(service.id) ?? 0, 0)),
    runsOut: left > 0 ? (projection.runsOut.get(service.id) ?? null) : (lastBooked ?? agreement.start_date),
  };
}

/** Booked days stand. From last month on, those that no timesheet covers yet follow each mission's pace. */
export async function staffingReport(context: Context, asked: Asked): Promise<Report> {
  const { today } = context;
  const period = monthsAsked(asked, monthsFrom(monthOf(asked.start ?? today), USUAL_MONTHS));
  const from = dayIn(addMonths(monthOf(today), -1), 1);
  const running = await runningServices(context, from);
  const horizon = earliest(
    running.reduce((last, { agreement }) => latest(last, agreement.end_date), today),
    addYears(today, YEARS_AHEAD),
  );
  const known = { start: dayIn(addMonths(monthOf(today), -MONTHS_BACK), 1), end: periodOf(monthOf(horizon)).end };
  // The months asked for may lie far from those that the projection needs.
  const spans = [known, ...without(period, [known])];
  const officeDays: Day[] = [];
  let booked: BookedDay[] = [];
  const absences = new Map<number, Absent>();
  for (const span of spans) {
    officeDays.push(...(await officeDaysIn(context, span)));
    booked = booked.concat(await bookedIn(context, span));
    for (const absence of await absencesIn(context, span)) absences.set(absence.id, absence);
  }

  const everyone = await peopleAsked(context, {});
  const [bookedBy, awayBy] = [
    groupBy(booked, ({ consultantId }) => consultantId),
    groupBy(absences.values(), ({ consultantId }) => consultantId),
  ];
  const calendarOf = (user: Row<'users'>): readonly DayAccount[] =>
    accountFor(officeDays, employmentOf(user), awayBy.get(user.id) ?? [], bookedBy.get(user.id) ?? []).days;
  const calendars = new Map(everyone.filter(isStillCounted).map((user) => [user.id, calendarOf(user)]));
  const missions = (await missionsOf(context, running, booked, calendars, from)).filter(({ personId }) =>
    calendars.has(personId),
  );
  const ordered = running.flatMap(({ service, left }) => (left === undefined ? [] : [[service.id, left] as const]));
  const projection = project(calendars, missions, new Map(ordered));

  const isBillable = await billableDays(context, booked);
  const planned = groupBy(projection.planned, ({ personId }) => personId);
  const people = asked.consultant ? await peopleAsked(context, asked) : everyone;
  const months = monthsOf(period);
  const rows = await Promise.all(
    people.map((user) =>
      rowsOf(context, user, months, calendars.get(user.id) ?? calendarOf(user), [
        ...(bookedBy.get(user.id) ?? []).filter(isBillable),
        ...(planned.get(user.id) ?? []),
      ]),
    ),
  );

  const teams = groupBy(missions, ({ serviceId }) => serviceId);
  const lastBooked = new Map(
    booked.toSorted((a, b) => ascending(a.day, b.day)).map(({ serviceId, day }) => [serviceId, day]),
  );
  const isAsked = ({ service }: Running): boolean =>
    !asked.consultant || (teams.get(service.id) ?? []).some(({ personId }) => personId === people[0]?.id);
  const orders = await Promise.all(
    running
      .filter((one) => one.left !== undefined && one.agreement.end_date >= period.start && isAsked(one))
      .map((one) => orderOf(context, one, teams.get(one.service.id) ?? [], projection, lastBooked.get(one.service.id))),
  );
  orders.sort((a, b) => daysBetween(b.runsOut ?? b.end, a.runsOut ?? a.end));
  return { ...period, months, rows: rows.flat(), orders };
}
