import type { Output } from '../../../api/index.ts';
import { namedPermissions } from '../../../api/permissions.ts';
import { earliest, isWithin, latest, monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { forbidden } from '../../../domain/problem.ts';
import { daysAway } from '../../../domain/work/absences.ts';
import { isEmployedOn } from '../../../domain/work/presence.ts';
import { sessionText } from '../../../i18n/people/session.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { employmentOf, officeDaysIn } from '../../work/absences/calendar.ts';
import type { Asked } from './frame.ts';
import { approvedAbsences, monthsAsked, peopleAsked } from './frame.ts';

type Report = Output<'team.absences'>;

/** Freelancers are on no payroll. */
export async function absenceReport(context: Context, asked: Asked): Promise<Report> {
  if (!(await context.may('absencesOfOthers')))
    throw forbidden(sessionText.lacksPermission({ route: namedPermissions.absencesOfOthers.route }));
  const period = monthsAsked(asked, periodOf(monthOf(context.today)));
  const people = asked.consultant
    ? await peopleAsked(context, asked)
    : await context.store
        .from('users')
        .selectAll()
        .where('supplier_id', 'is', null)
        .orderBy('search')
        .orderBy('id')
        .execute();
  const absences = await approvedAbsences(context, period, people);
  const officeDays = await officeDaysIn(context, period);
  const rows = people.flatMap((user) =>
    (absences.get(user.id) ?? []).flatMap((absence) => {
      const taken = officeDays.filter((day) => isWithin(day, absence) && isEmployedOn(day, employmentOf(user)));
      return [...groupBy(taken, monthOf)].map(([month, days]) => ({
        consultant: toOption('users', user),
        username: user.username,
        month,
        type: absence.type,
        from: latest(absence.start, periodOf(month).start, user.starts_on ?? absence.start),
        to: earliest(absence.end, periodOf(month).end, user.ends_on ?? absence.end),
        half: absence.half,
        days: daysAway([absence], days),
      }));
    }),
  );
  return { ...period, rows };
}
