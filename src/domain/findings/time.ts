import { slipText } from '../../i18n/core/slips.ts';
import { findingText } from '../../i18n/sales/findings.ts';
import { joined } from '../../i18n/text.ts';
import { absenceRuleText } from '../../i18n/work/absences.ts';
import { roundTripText } from '../../i18n/work/round-trip.ts';
import { timesheetRuleText } from '../../i18n/work/timesheet-rules.ts';
import { groupBy } from '../group-by.ts';
import { type Decimal, fromMicro, sum, toMicro } from '../money.ts';
import { oneLine } from '../plain-text.ts';
import { spellTime } from '../work/booked-time.ts';
import { WHOLE_DAY_MICRO } from '../work/presence.ts';
import type { ServiceUnit } from '../work/services.ts';
import { type Finding, someOf } from './finding.ts';

/** A day, or a part of one, on a timesheet. Hours and units are none. */
export interface DayBooked {
  readonly number: string;
  readonly agreementId: number;
  readonly serviceId: number;
  readonly dayOfMonth: number;
  readonly micro: number;
}

/** A service that sells time, with what stands booked on it. */
export interface Order {
  readonly name: string;
  readonly agreementNumber: string;
  readonly unit: ServiceUnit;
  readonly quantity: Decimal;
  readonly bookedMicro: number;
}

/** The days of a month that are booked on an agreement, before it starts or after it ends. */
export interface Outside {
  readonly agreementNumber: string;
  readonly days: readonly number[];
}

/** One timesheet's part in an invoice. */
export interface TimeFacts {
  readonly id: number;
  readonly number: string;
  readonly agreementId: number;
  readonly isApproved: boolean;
  /** Its customer wants it signed, and it is not. */
  readonly lacksSignature: boolean;
  /** The days of the month that it books and that an absence leaves no room for. */
  readonly absentOn: readonly number[];
  readonly outside?: Outside | undefined;
  /** Its consultant's days in its month, on every timesheet. Dates that make a day or less may be left out. */
  readonly days: readonly DayBooked[];
  readonly orders: readonly Order[];
}

export function spellDays(days: readonly number[]): string {
  return [...new Set(days)].sort((a, b) => a - b).join(', ');
}

/** The groups that make more than a day, and in which the timesheet has a part. */
function overfull(
  days: readonly DayBooked[],
  keyOf: (day: DayBooked) => unknown,
  isOwn: (day: DayBooked) => boolean,
): DayBooked[] {
  return [...groupBy(days, keyOf).values()]
    .filter((group) => group.some(isOwn) && sum(group.map(({ micro }) => micro)) > WHOLE_DAY_MICRO)
    .flat();
}

/** The dates of a timesheet on which its consultant has more than a day. */
export function overfullDates(days: readonly DayBooked[], number: string): number[] {
  const isOwn = (day: DayBooked): boolean => day.number === number;
  return overfull(days, (day) => day.dayOfMonth, isOwn).map(({ dayOfMonth }) => dayOfMonth);
}

/** The same service twice is a timesheet made twice. Any other excess is two customers, or two services, for one day. */
export function bookedTwice(days: readonly DayBooked[], number: string, agreementId?: number): Finding[] {
  const isOwn = (day: DayBooked): boolean =>
    day.number === number && day.agreementId === (agreementId ?? day.agreementId);
  const repeated = overfull(days, (day) => `${day.serviceId} ${day.dayOfMonth}`, isOwn);
  const dates = new Set(repeated.map(({ dayOfMonth }) => dayOfMonth));
  const excess = overfull(days, (day) => day.dayOfMonth, isOwn).filter(({ dayOfMonth }) => !dates.has(dayOfMonth));
  const spell = (some: readonly DayBooked[]): Record<'number' | 'other' | 'days', string> => {
    const other = someOf([...new Set(some.map((day) => day.number))].filter((one) => one !== number));
    return { number, other, days: spellDays(some.map(({ dayOfMonth }) => dayOfMonth)) };
  };
  const findings: Finding[] = [];
  if (repeated.length > 0)
    findings.push({
      code: 'booked-twice',
      text: joined([slipText.bookedTwice(spell(repeated)), findingText.removeRepeat], ' '),
    });
  if (excess.length > 0) {
    const values = spell(excess);
    findings.push({
      code: 'more-than-a-day',
      text: (values.other ? findingText.moreThanADay : findingText.ownMoreThanADay)(values),
    });
  }
  return findings;
}

export function overrun({ name, agreementNumber, unit, quantity, bookedMicro }: Order): Finding[] {
  if (bookedMicro <= toMicro(quantity)) return [];
  const values = { name: oneLine(name), quantity, booked: fromMicro(bookedMicro) };
  const cause =
    unit === 'day'
      ? timesheetRuleText.beyondQuantity(values)
      : timesheetRuleText.beyondCount({ ...values, booked: spellTime([{ unit, day: values.booked }], String) });
  return [
    { code: 'beyond-quantity', text: joined([cause, findingText.raiseQuantity({ number: agreementNumber })], ' ') },
  ];
}

export function bookedWhileAbsent(number: string, days: readonly number[]): Finding[] {
  const text = absenceRuleText.bookedWhileAbsent({ number, days: spellDays(days) });
  return days.length > 0 ? [{ code: 'booked-while-absent', text }] : [];
}

function bookedOutside({ number, outside }: TimeFacts): Finding[] {
  if (!outside) return [];
  const values = { number, agreement: outside.agreementNumber, days: spellDays(outside.days) };
  return [{ code: 'outside-agreement', text: findingText.outsideAgreement(values) }];
}

export function timeFindings(facts: TimeFacts): Finding[] {
  const { id, number, agreementId, days, orders } = facts;
  const findings = [
    ...bookedTwice(days, number, agreementId),
    ...bookedWhileAbsent(number, facts.absentOn),
    ...bookedOutside(facts),
    ...orders.flatMap(overrun),
  ];
  if (!facts.isApproved) findings.push({ code: 'not-approved', text: findingText.billedUnapproved({ number }) });
  if (facts.lacksSignature) findings.push({ code: 'not-signed', text: roundTripText.notSigned({ number }) });
  return findings.map((finding) => ({ ...finding, timesheetId: id }));
}
