import {
  addDays,
  addMonths,
  type Day,
  dayIn,
  daysBetween,
  daysInMonth,
  latest,
  monthOf,
  periodOf,
} from '../calendar.ts';
import { limits } from '../limits.ts';

/** How a due date follows from an invoice's date. */
export type DueTerms =
  /** `60` */
  | { readonly kind: 'days'; readonly days: number }
  /** `eom-45` */
  | { readonly kind: 'month-end-then-days'; readonly days: number }
  /** `45-eom`, or with a day of the month after, `30-eom-10` */
  | { readonly kind: 'days-then-month-end'; readonly days: number; readonly dayOfNextMonth?: number };

/** Undefined for what is not terms. French speakers may write `fdm`, for “fin de mois”. */
export function parseTerms(typed: string): DueTerms | undefined {
  const words = typed.trim().toLowerCase().replace('fdm', 'eom');
  const [matched, plain, before, after] = /^(?:(\d{1,3})|(?:(\d{1,3})-)?eom(?:-(\d{1,3}))?)$/.exec(words) ?? [];
  const days = Number(plain ?? before ?? after ?? 0);
  if (!matched || days > limits.dueDays) return undefined;
  if (plain) return { kind: 'days', days };
  if (!before) return { kind: 'month-end-then-days', days };
  if (!after) return { kind: 'days-then-month-end', days };
  const dayOfNextMonth = Number(after);
  return dayOfNextMonth >= 1 && dayOfNextMonth <= 31
    ? { kind: 'days-then-month-end', days, dayOfNextMonth }
    : undefined;
}

/** As they are stored and shown. */
export function spellTerms(terms: DueTerms): string {
  if (terms.kind === 'days') return String(terms.days);
  if (terms.kind === 'month-end-then-days') return terms.days === 0 ? 'eom' : `eom-${terms.days}`;
  return `${terms.days}-eom${terms.dayOfNextMonth ? `-${terms.dayOfNextMonth}` : ''}`;
}

/** The agreement's, else the customer's, else the company's number of days. */
export function termsInForce(agreement: string, customer: string, companyDays: number): DueTerms {
  return parseTerms(agreement) ?? parseTerms(customer) ?? { kind: 'days', days: companyDays };
}

function monthEnd(day: Day): Day {
  return periodOf(monthOf(day)).end;
}

/** A day that its month lacks, as the 31st of April, is that month's last. */
export function dueDateOf(issueDate: Day, terms: DueTerms): Day {
  if (terms.kind === 'month-end-then-days') return addDays(monthEnd(issueDate), terms.days);
  const counted = addDays(issueDate, terms.days);
  if (terms.kind === 'days') return counted;
  if (!terms.dayOfNextMonth) return monthEnd(counted);
  const month = addMonths(monthOf(counted), 1);
  return dayIn(month, Math.min(terms.dayOfNextMonth, daysInMonth(month)));
}

const LEGAL_DAYS = 60;

/** Article L441-10 of the Code de commerce: 60 days, or 45 days end of month, which may be counted either way. */
export function latestLegalDueDate(issueDate: Day): Day {
  return latest(
    dueDateOf(issueDate, { kind: 'days', days: LEGAL_DAYS }),
    dueDateOf(issueDate, { kind: 'month-end-then-days', days: 45 }),
    dueDateOf(issueDate, { kind: 'days-then-month-end', days: 45 }),
  );
}

export function isPastLegalLimit(issueDate: Day, dueDate: Day): boolean {
  return daysBetween(issueDate, dueDate) > LEGAL_DAYS && dueDate > latestLegalDueDate(issueDate);
}
