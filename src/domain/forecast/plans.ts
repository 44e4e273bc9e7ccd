import { ruleWords } from '../books/bank-rules.ts';
import {
  addDays,
  addMonths,
  byDate,
  type Day,
  dayIn,
  dayOfMonthOf,
  daysBetween,
  daysInMonth,
  earliest,
  latest,
  monthOf,
  type Period,
} from '../calendar.ts';
import type { Decimal, Minor } from '../money.ts';
import { vatWithin } from '../purchases/included-vat.ts';
import type { Flow } from './flows.ts';
import { isMostOf } from './flows.ts';

export const planFrequencies = ['once', 'week', 'month', 'quarter', 'year'] as const;

export type PlanFrequency = (typeof planFrequencies)[number];

export interface Schedule {
  readonly every: PlanFrequency;
  /** Of the month. Null for that of `start`. */
  readonly day: number | null;
  readonly start: Day;
  readonly end: Day | null;
}

export interface Plan extends Schedule {
  readonly id: number;
  readonly name: string;
  /** VAT included, and below zero for money out. */
  readonly minor: Minor;
  readonly vatRate: Decimal;
  readonly categoryId: number | null;
  readonly contactId: number | null;
}

/** A bill, or a payment that settles none. */
export interface Actual {
  readonly date: Day;
  /** A payment's is its date. */
  readonly dueDate: Day;
  readonly minor: Minor;
  readonly categoryId: number;
  readonly contactId: number | null;
  /** All that it is called: its notes, reference, category and payee. */
  readonly wording: string;
}

const MONTHS = { month: 1, quarter: 3, year: 12 };
/** How far from its day a planned item may come. */
const REACH_DAYS = { once: 45, week: 3, month: 15, quarter: 45, year: 45 };
/** How long one that has not come is still expected. */
const LATE_DAYS = 31;
/** What has come within this share of its amount has come in full. */
const TOLERANCE = 0.1;

/** How far back the records that may stand for a planned item lie. */
export const PLAN_DAYS_BACK = LATE_DAYS + REACH_DAYS.year;

export function hasDayOfMonth(every: PlanFrequency): every is keyof typeof MONTHS {
  return every in MONTHS;
}

/** A day that its month lacks is that month's last. */
export function occurrencesIn({ every, day, start, end }: Schedule, period: Period): Day[] {
  const [from, until] = [latest(start, period.start), earliest(end ?? period.end, period.end)];
  if (every === 'once') return from === start && start <= until ? [start] : [];
  const dayOf = (month: string): Day => dayIn(month, Math.min(day ?? dayOfMonthOf(start), daysInMonth(month)));
  const skipped = Number(dayOf(monthOf(start)) < start);
  const nth = (index: number): Day =>
    every === 'week' ? addDays(start, 7 * index) : dayOf(addMonths(monthOf(start), skipped + MONTHS[every] * index));
  const longest = every === 'week' ? 7 : 31 * MONTHS[every];
  const days: Day[] = [];
  for (let index = Math.max(Math.floor(daysBetween(start, from) / longest) - 1, 0); ; index += 1) {
    const next = nth(index);
    // A year of five digits would sort before any other.
    if (next > until || next.length > until.length) return days;
    if (next >= from) days.push(next);
  }
}

export function nextOccurrence(schedule: Schedule, today: Day): Day | null {
  const start = latest(today, schedule.start);
  return occurrencesIn(schedule, { start, end: addDays(start, 400) })[0] ?? null;
}

/** 0 where it is not for that plan. A plan that names no supplier and no category goes by its name, or else its amount. */
function likeness(plan: Plan, actual: Actual, said: string, name: string): number {
  if (Math.sign(plan.minor) !== Math.sign(actual.minor)) return 0;
  const { contactId, categoryId } = plan;
  if (contactId !== null && contactId === actual.contactId)
    return (categoryId ?? actual.categoryId) === actual.categoryId ? 4 : 0;
  // What is booked from the bank names no supplier.
  if (contactId !== null && actual.contactId !== null) return 0;
  if (categoryId !== null) return categoryId === actual.categoryId ? 3 : 0;
  return said.includes(name) ? 2 : Number(plan.minor === actual.minor);
}

interface Occurrence {
  readonly plan: Plan;
  readonly date: Day;
  cameMinor: Minor;
}

function isCovered({ plan, cameMinor }: Occurrence): boolean {
  return cameMinor / plan.minor >= 1 - TOLERANCE;
}

/** The nearest that is not covered yet, among those within reach or of the same month. */
function occurrenceFor(actual: Actual, occurrences: readonly Occurrence[]): Occurrence | undefined {
  const near = occurrences.flatMap((occurrence) => {
    const { date, plan } = occurrence;
    const distance = Math.max(daysBetween(date, actual.date), daysBetween(actual.dueDate, date), 0);
    const isSameMonth = plan.every !== 'week' && monthOf(date) === monthOf(actual.date);
    const isNear = distance <= REACH_DAYS[plan.every] || isSameMonth;
    return isNear && !isCovered(occurrence) ? { occurrence, distance } : [];
  });
  return near.sort((a, b) => a.distance - b.distance)[0]?.occurrence;
}

/**
 * What the plans still expect up to `end`. Each bill or payment stands for one occurrence at most. Until its day, an
 * occurrence keeps what has not come. After it, one of which little came is expected today, until the next is due.
 */
export function plannedFlows(plans: readonly Plan[], actuals: readonly Actual[], today: Day, end: Day): Flow[] {
  const known = { start: addDays(today, -PLAN_DAYS_BACK - REACH_DAYS.year), end: addDays(end, REACH_DAYS.year) };
  const entries = plans.map((plan) => ({
    plan,
    name: ` ${ruleWords(plan.name)} `,
    occurrences: occurrencesIn(plan, known).map((date): Occurrence => ({ plan, date, cameMinor: 0 })),
  }));
  for (const actual of actuals.toSorted(byDate)) {
    const said = ` ${ruleWords(actual.wording)} `;
    const gap = ({ minor }: Plan): number => Math.abs(minor - actual.minor);
    const occurrence = entries
      .map(({ plan, name, occurrences }) => ({ plan, occurrences, score: likeness(plan, actual, said, name) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || gap(a.plan) - gap(b.plan))
      .map(({ occurrences }) => occurrenceFor(actual, occurrences))
      .find(Boolean);
    if (occurrence) occurrence.cameMinor += actual.minor;
  }
  const oldest = addDays(today, -LATE_DAYS);
  return entries.flatMap(({ occurrences }) =>
    occurrences.flatMap((occurrence, index): Flow | [] => {
      const { plan, date, cameMinor } = occurrence;
      const isGivenUp =
        date < oldest || isMostOf(cameMinor, plan.minor) || (occurrences[index + 1]?.date ?? end) < today;
      if (date > end || isCovered(occurrence) || (date < today && isGivenUp)) return [];
      const minor = plan.minor - cameMinor;
      return {
        ...{ kind: 'plan', id: plan.id, contactId: plan.contactId ?? undefined, date: latest(date, today) },
        ...{ minor, vatMinor: vatWithin(minor, plan.vatRate) },
      };
    }),
  );
}
