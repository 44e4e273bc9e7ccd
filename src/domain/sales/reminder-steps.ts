import { addDays, type Day } from '../calendar.ts';

/** A reminder, a firmer one, and a formal notice. */
export const reminderSteps = [1, 2, 3] as const;
export type ReminderStep = (typeof reminderSteps)[number];

export interface PastReminder {
  readonly date: Day;
  /** Null if it is not known whether it arrived, nor so how firm it was. */
  readonly step: ReminderStep | null;
}

export interface NextReminder {
  readonly step: ReminderStep;
  readonly last: Day | null;
  /** The first day on which it may go, if that is still to come. */
  readonly notBefore: Day | null;
}

/** Each reminder takes an invoice one step on, or to the step that was forced. */
function stepReached(history: readonly PastReminder[]): number {
  return history.reduce((reached, { step }) => Math.max(reached + 1, step ?? 1), 0);
}

/**
 * A customer's next reminder, given the past ones of each of their overdue invoices, oldest first. It follows the
 * invoice that was chased furthest. It waits `intervalDays` after the last, unless it is `forced` to be firmer than any
 * in that time: so running the same command twice sends one mail.
 */
export function nextReminder(
  histories: readonly (readonly PastReminder[])[],
  { today, intervalDays, forced }: { today: Day; intervalDays: number; forced?: ReminderStep | undefined },
): NextReminder {
  const reached = histories.reduce((most, history) => Math.max(most, stepReached(history)), 0);
  const all = histories.flat();
  const last =
    all
      .map(({ date }) => date)
      .sort()
      .at(-1) ?? null;
  const recent = all.filter(({ date }) => today < addDays(date, intervalDays));
  const waits = recent.some(({ step }) => forced === undefined || step === null || forced <= step);
  return {
    step: forced ?? reminderSteps[reached] ?? 3,
    last,
    notBefore: waits && last ? addDays(last, intervalDays) : null,
  };
}
