import { addDays, addMonths, type Day, dayIn, latest, monthOf, type Period } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import { type Minor, sumOf } from '../money.ts';
import { monthCount } from '../periods.ts';
import { calendarPeriodOf } from '../work/recurrence.ts';
import type { Flow } from './flows.ts';

/** French returns are paid between the 15th and the 24th of the month that follows them. */
const PAYMENT_DAY = 19;
const MONTHS_BACK = 12;

export interface Returns {
  readonly every: 'month' | 'quarter';
  /** The first day of the earliest one that may still be owed. */
  readonly start: Day;
  /** The first day of the current one. What was paid since goes to those before it. */
  readonly current: Day;
}

function paymentDayOf({ end }: Period): Day {
  return dayIn(addMonths(monthOf(end), 1), PAYMENT_DAY);
}

/**
 * The returns to work out, from the days on which VAT was paid: a payment settles all that ended before it. With no way
 * to book one, `paidOn` is undefined, and a return is taken as paid on its day.
 */
export function openReturns(paidOn: readonly Day[] | undefined, today: Day): Returns {
  const [before, last] = [...new Set(paidOn?.map(monthOf))].sort().slice(-2);
  const isQuarterly =
    before && last && monthCount({ start: before, end: last }) === 4 && Number(last.slice(5)) % 3 === 1;
  const every = isQuarterly ? 'quarter' : 'month';
  const current = calendarPeriodOf(today, every).start;
  const previous = calendarPeriodOf(addDays(current, -1), every);
  if (!paidOn) return { every, current, start: paymentDayOf(previous) < today ? current : previous.start };
  // Until a first payment is booked, the last return that fell due is still to leave the bank.
  const isBehind = paidOn.length === 0 && paymentDayOf(previous) >= today;
  const settled =
    paidOn
      .filter((day) => day < current)
      .sort()
      .at(-1) ?? addDays(previous.start, isBehind ? -1 : 0);
  const oldest = dayIn(addMonths(monthOf(current), -MONTHS_BACK), 1);
  return { every, current, start: calendarPeriodOf(latest(settled, oldest), every).start };
}

export interface VatBooks extends Returns {
  /** Collected less deductible, as the books have it from `start` on. */
  readonly due: readonly { readonly date: Day; readonly minor: Minor }[];
  /** Since `current`. */
  readonly paidMinor: Minor;
  /** A return is in whole units of the currency, so less than one is never left to pay. */
  readonly unitMinor: Minor;
}

/** A payment for each return, with the VAT that the other flows will make due. A credit is carried forward. */
export function vatFlows(books: VatBooks, flows: readonly Flow[], today: Day): Flow[] {
  const days = groupBy(flows, ({ date, vatDate = date }) => vatDate);
  const due = [...days].map(([date, own]) => ({ date, minor: sumOf(own, 'vatMinor') }));
  const months = [...groupBy([...books.due, ...due], ({ date }) => monthOf(date))].map(([month, own]) => ({
    period: calendarPeriodOf(dayIn(month, 1), books.every),
    minor: sumOf(own, 'minor'),
  }));
  months.sort((a, b) => (a.period.start < b.period.start ? -1 : 1));
  let [credit, paid] = [0, books.paidMinor];
  return [...groupBy(months, ({ period }) => period.start).values()].flatMap((own): Flow | [] => {
    const [{ period }] = own;
    const owed = sumOf(own, 'minor') - credit;
    credit = Math.max(-owed, 0);
    const taken = Math.max(Math.min(owed, period.start < books.current ? paid : 0), 0);
    paid -= taken;
    if (owed - taken < (taken > 0 ? books.unitMinor : 1)) return [];
    const date = latest(paymentDayOf(period), today);
    return { kind: 'vat', id: null, date, month: monthOf(period.end), minor: taken - owed, vatMinor: 0 };
  });
}
