import { dayIn } from '../../../domain/calendar.ts';
import { bookedTwice, bookedWhileAbsent, overfullDates, overrun, spellDays } from '../../../domain/findings/time.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { isEmployedOn } from '../../../domain/work/presence.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { absenceRuleText } from '../../../i18n/work/absences.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { labelOf } from '../../tables.ts';
import { bookedOnAbsences, employmentOf } from '../absences/calendar.ts';
import type { Entry } from './entries.ts';
import { exceededOrders, overfullMonths } from './facts.ts';

type Timesheet = Row<'timesheets'>;

async function warnOfDaysOutside(
  { store, notify }: Context,
  { month }: Timesheet,
  entries: readonly [Entry, ...Entry[]],
): Promise<void> {
  const { number, start_date, end_date } = await store.get('agreements', entries[0].agreement_id);
  const outside = entries
    .map(({ day_of_month }) => day_of_month)
    .filter((day) => dayIn(month, day) < start_date || dayIn(month, day) > end_date);
  if (outside.length > 0)
    notify('outside-agreement', timesheetRuleText.outsideAgreement({ number, days: spellDays(outside) }));
}

async function warnOfPresence(context: Context, timesheet: Timesheet, entries: readonly Entry[]): Promise<void> {
  const { id, number, month } = timesheet;
  for (const { code, text } of bookedWhileAbsent(number, (await bookedOnAbsences(context, [timesheet]))(id)))
    context.notify(code, text);
  const user = await context.store.get('users', timesheet.consultant_id);
  const outside = entries
    .map(({ day_of_month }) => day_of_month)
    .filter((day) => !isEmployedOn(dayIn(month, day), employmentOf(user)));
  const values = { number, name: labelOf('users', user), days: spellDays(outside) };
  if (outside.length > 0) context.notify('outside-employment', absenceRuleText.outsideEmployment(values));
}

/** What is allowed but probably a slip. It reads the entries as stored, so it runs after they are. */
export async function warnAboutEntries(
  context: Context,
  timesheet: Timesheet,
  entries: readonly Entry[],
): Promise<void> {
  const { store, notify } = context;
  for (const id of new Set(entries.map(({ agreement_id }) => agreement_id))) {
    const { number, status } = await store.get('agreements', id);
    if (status !== AgreementStatus.active) notify('agreement-not-active', slipText.agreementNotActive({ number }));
  }
  const byService = groupBy(entries, ({ service_id }) => service_id);
  const ordersOf = await exceededOrders(context, [...byService.keys()]);
  for (const [id, own] of byService) {
    await warnOfDaysOutside(context, timesheet, own);
    for (const { code, text } of ordersOf(id).flatMap(overrun)) notify(code, text);
  }

  await warnOfPresence(context, timesheet, entries);
  const days = (await overfullMonths(context, [timesheet]))(timesheet);
  const findings = bookedTwice(days, timesheet.number);
  // On saving, a repeat also goes by the wider code, which scripts may look for.
  if (findings.length > 0 && findings.every(({ code }) => code === 'booked-twice'))
    notify(
      'more-than-a-day',
      timesheetRuleText.moreThanADay({ days: spellDays(overfullDates(days, timesheet.number)) }),
    );
  for (const { code, text } of findings) notify(code, text);
}
