import { dayIn } from '../../domain/calendar.ts';
import { fromMicro, sum, toMicro } from '../../domain/money.ts';
import { AgreementStatus } from '../../domain/statuses.ts';
import { billingText } from '../../i18n/billing-rules.ts';
import { slipText } from '../../i18n/slips.ts';
import { daysBookedMicro } from '../agreements/present.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../db/tables/index.ts';
import type { Entry } from './entries.ts';

type Timesheet = Row<'timesheets'>;

const WHOLE_DAY_MICRO = 1_000_000;

/** The consultant's days that month, on all of their timesheets. */
function monthOfConsultant(
  { store }: Context,
  { month, consultant_id }: Timesheet,
): Promise<(Entry & { number: string })[]> {
  return store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .select(['number', 'agreement_id', 'service_id', 'day_of_month', 'day_micro'])
    .where('month', '=', month)
    .where('consultant_id', '=', consultant_id)
    .execute();
}

function isOverfull(entries: readonly Entry[]): boolean {
  return sum(entries.map(({ day_micro }) => day_micro)) > WHOLE_DAY_MICRO;
}

function spellDays(entries: readonly Entry[]): string {
  return [...new Set(entries.map(({ day_of_month }) => day_of_month))].sort((a, b) => a - b).join(', ');
}

/** A timesheet that was made twice bills its customer twice, so this is said again on approving and on billing. */
export async function warnIfBookedTwice(context: Context, timesheet: Timesheet, agreementId?: number): Promise<void> {
  const { number } = timesheet;
  const month = await monthOfConsultant(context, timesheet);
  const repeated = month.filter((entry) => {
    if (entry.number === number || (agreementId ?? entry.agreement_id) !== entry.agreement_id) return false;
    const cell = month.filter((one) => one.service_id === entry.service_id && one.day_of_month === entry.day_of_month);
    return cell.some((one) => one.number === number) && isOverfull(cell);
  });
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
  const { name, quantity, agreement_id } = await store.get('services', serviceId);
  const { number, start_date, end_date } = await store.get('agreements', agreement_id);
  const outside = entries.filter(
    ({ service_id, day_of_month }) =>
      service_id === serviceId && (dayIn(month, day_of_month) < start_date || dayIn(month, day_of_month) > end_date),
  );
  if (outside.length > 0)
    notify('outside-agreement', billingText.outsideAgreement({ number, days: spellDays(outside) }));
  const bookedMicro = await daysBookedMicro(context, serviceId);
  if (bookedMicro > toMicro(quantity))
    notify('beyond-quantity', billingText.beyondQuantity({ name, booked: fromMicro(bookedMicro), quantity }));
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

  const month = await monthOfConsultant(context, timesheet);
  const overfull = entries.filter(({ day_of_month }) =>
    isOverfull(month.filter((entry) => entry.day_of_month === day_of_month)),
  );
  if (overfull.length === 0) return;
  notify('more-than-a-day', billingText.moreThanADay({ days: spellDays(overfull) }));
  await warnIfBookedTwice(context, timesheet);
}
