import type { Utilisation } from '../../../api/areas/books/team.ts';
import type { Output } from '../../../api/index.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { someOf } from '../../../domain/findings/finding.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { fromMicro, sumOf } from '../../../domain/money.ts';
import { monthsOf } from '../../../domain/periods.ts';
import { daysAway, isLeave } from '../../../domain/work/absences.ts';
import { accountFor, utilisationRate } from '../../../domain/work/presence.ts';
import { teamReportText } from '../../../i18n/books/team-reports.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { labelOf } from '../../tables.ts';
import { bookedIn, employmentOf, officeDaysIn } from '../../work/absences/calendar.ts';
import { periodAsked } from '../reports/period.ts';
import type { Asked } from './frame.ts';
import { approvedAbsences, billableDays, isStillCounted, monthsAsked, peopleAsked } from './frame.ts';

type Report = Output<'team.utilisation'>;

/** In millionths, but for the first two. */
type Counts = Record<'workingDays' | 'leaveDays' | 'billable' | 'worked' | 'absent' | 'unexplained', number>;

function figuresOf(counts: readonly Counts[]): Utilisation {
  const days = (name: keyof Counts): number => Number(fromMicro(sumOf(counts, name)));
  const [workingDays, leaveDays] = [sumOf(counts, 'workingDays'), sumOf(counts, 'leaveDays')];
  return {
    workingDays,
    leaveDays,
    billableDays: days('billable'),
    rate: utilisationRate(sumOf(counts, 'billable'), workingDays, leaveDays),
    workedDays: days('worked'),
    absentDays: days('absent'),
    unexplainedDays: days('unexplained'),
  };
}

export async function utilisationReport(context: Context, asked: Asked): Promise<Report> {
  const period = monthsAsked(asked, { start: periodAsked(context, {}).start, end: context.today });
  const people = await peopleAsked(context, asked);
  const absences = await approvedAbsences(context, period, people);
  const officeDays = groupBy(await officeDaysIn(context, period), monthOf);
  const all = await bookedIn(context, period);
  const isBillable = await billableDays(context, all);
  const booked = groupBy(all, ({ consultantId, day }) => `${consultantId} ${monthOf(day)}`);

  const lines = people.flatMap((user) =>
    monthsOf(period).flatMap((month) => {
      const own = booked.get(`${user.id} ${month}`) ?? [];
      const away = absences.get(user.id) ?? [];
      const { days, ...account } = accountFor(officeDays.get(month) ?? [], employmentOf(user), away, own);
      if (own.length === 0 && (days.length === 0 || !isStillCounted(user))) return [];
      const leaveDays = daysAway(
        away.filter(isLeave),
        days.map(({ day }) => day),
      );
      const billable = sumOf(own.filter(isBillable), 'micro');
      return { user, month, counts: { ...account, workingDays: days.length, leaveDays, billable } };
    }),
  );
  const beyond = lines.filter(({ counts }) => counts.extra > 0);
  const names = someOf(beyond.map(({ user, month }) => `${labelOf('users', user)} ${month}`));
  if (beyond.length > 0) context.notify('extra-days', teamReportText.extraDays({ names }));
  return {
    ...period,
    rows: lines.map(({ user, month, counts }) => ({
      consultant: toOption('users', user),
      month,
      ...figuresOf([counts]),
    })),
    totals: figuresOf(lines.map(({ counts }) => counts)),
  };
}
