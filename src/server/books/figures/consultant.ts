import type { Output } from '../../../api/index.ts';
import { fromMicro, sumOf } from '../../../domain/money.ts';
import { lastTwelveMonths, monthsOf } from '../../../domain/periods.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { toOption } from '../../core/record-options.ts';

export async function consultantFigures(
  context: Context,
  input: { id: string },
): Promise<Output<'figures.consultant'>> {
  const seesOthers = await context.may('timesheetsOfOthers');
  const user = await find(context, 'users', input.id, {
    among: (all) => (seesOthers ? all : all.where('id', '=', context.user.id)),
  });
  const timesheets = await context.store
    .from('timesheets')
    .select(['month', 'status', 'days_micro'])
    .where('consultant_id', '=', user.id)
    .execute();
  const months = monthsOf(lastTwelveMonths(context.today));
  const daysIn = (some: readonly string[]): number =>
    Number(
      fromMicro(
        sumOf(
          timesheets.filter(({ month }) => some.includes(month)),
          'days_micro',
        ),
      ),
    );
  const countOf = (wanted: TimesheetStatus): number => timesheets.filter(({ status }) => status === wanted).length;
  return {
    consultant: toOption('users', user),
    days: months.map((month) => daysIn([month])),
    totalDays: daysIn(months),
    drafts: countOf(TimesheetStatus.draft),
    toApprove: countOf(TimesheetStatus.sent),
  };
}
