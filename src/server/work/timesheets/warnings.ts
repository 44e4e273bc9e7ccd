import type { SelectQueryBuilder } from 'kysely';
import { dayIn } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { fromMicro, sum, toMicro } from '../../../domain/money.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { spellTime } from '../../../domain/work/booked-time.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import type { Row, Tables } from '../../tables.ts';
import { daysBookedMicro } from '../agreements/present.ts';
import type { Entry } from './entries.ts';

type Timesheet = Row<'timesheets'>;

const WHOLE_DAY_MICRO = 1_000_000;

/** The consultant's days that month, on all of their timesheets. Hours and units take no part of a day. */
function monthOfConsultant(
  { store }: Context,
  { month, consultant_id }: Timesheet,
): SelectQueryBuilder<Tables, 'timesheets' | 'timesheet_entries' | 'services', object> {
  return store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .innerJoin('services', 'services.id', 'timesheet_entries.service_id')
    .where('month', '=', month)
    .where('timesheets.consultant_id', '=', consultant_id)
    .where('unit', '=', 'day');
}

function spellDays(entries: readonly Pick<Entry, 'day_of_month'>[]): string {
  return [...new Set(entries.map(({ day_of_month }) => day_of_month))].sort((a, b) => a - b).join(', ');
}

/** A timesheet that was made twice bills its customer twice, so this is said again on approving and on billing. */
export async function warnIfBookedTwice(context: Context, timesheet: Timesheet, agreementId?: number): Promise<void> {
  const { number } = timesheet;
  const own = whereGiven(context.store.from('timesheet_entries'), {
    timesheet_id: timesheet.id,
    agreement_id: agreementId,
  });
  const entries = await monthOfConsultant(context, timesheet)
    .select(['number', 'service_id', 'day_of_month', 'day_micro'])
    .where('service_id', 'in', own.select('service_id'))
    .execute();
  const repeated = [...groupBy(entries, (entry) => `${entry.service_id} ${entry.day_of_month}`).values()]
    .filter((cell) => cell.some((entry) => entry.number === number))
    .filter((cell) => sum(cell.map(({ day_micro }) => day_micro)) > WHOLE_DAY_MICRO)
    .flatMap((cell) => cell.filter((entry) => entry.number !== number));
  if (repeated.length === 0) return;
  const other = [...new Set(repeated.map((entry) => entry.number))].join(', ');
  context.notify('booked-twice', slipText.bookedTwice({ number, other, days: spellDays(repeated) }));
}

async function warnAboutService(
  context: Context,
  { month }: Timesheet,
  serviceId: number,
  entries: readonly Entry[],
): Promise<void> {
  const { store, notify } = context;
  const { name, kind, unit, quantity, agreement_id } = await store.get('services', serviceId);
  const { number, start_date, end_date } = await store.get('agreements', agreement_id);
  const outside = entries.filter(
    ({ service_id, day_of_month }) =>
      service_id === serviceId && (dayIn(month, day_of_month) < start_date || dayIn(month, day_of_month) > end_date),
  );
  if (outside.length > 0)
    notify('outside-agreement', timesheetRuleText.outsideAgreement({ number, days: spellDays(outside) }));
  // The quantity of a fixed or recurring service is no count of time.
  if (kind !== 'time') return;
  const micro = await daysBookedMicro(context, serviceId);
  if (micro <= toMicro(quantity)) return;
  const booked = fromMicro(micro);
  notify(
    'beyond-quantity',
    unit === 'day'
      ? timesheetRuleText.beyondQuantity({ name, booked, quantity })
      : timesheetRuleText.beyondCount({ name, booked: spellTime([{ unit, day: booked }], String), quantity }),
  );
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
  for (const id of new Set(entries.map(({ service_id }) => service_id)))
    await warnAboutService(context, timesheet, id, entries);
  if (timesheet.days_micro === 0) return;

  const overfull = await monthOfConsultant(context, timesheet)
    .select('day_of_month')
    .where('day_of_month', 'in', [...new Set(entries.map(({ day_of_month }) => day_of_month))])
    .groupBy('day_of_month')
    .having((eb) => eb.fn.sum('day_micro'), '>', WHOLE_DAY_MICRO)
    .execute();
  if (overfull.length === 0) return;
  notify('more-than-a-day', timesheetRuleText.moreThanADay({ days: spellDays(overfull) }));
  await warnIfBookedTwice(context, timesheet);
}
