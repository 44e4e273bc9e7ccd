import type { Day, Period } from '../calendar.ts';
import { isWithin } from '../calendar.ts';

export const absenceTypes = ['leave', 'rtt', 'sick', 'training', 'unpaid', 'other'] as const;
export type AbsenceType = (typeof absenceTypes)[number];

export const absenceStatuses = ['requested', 'approved', 'refused'] as const;
export type AbsenceStatus = (typeof absenceStatuses)[number];

export interface Away extends Period {
  /** It takes half of each of its days. */
  readonly half: boolean;
}

/** Time off that the firm plans for, and which its utilisation therefore leaves out. */
export function isLeave({ type }: { readonly type: AbsenceType }): boolean {
  return type === 'leave' || type === 'rtt';
}

/** The days that absences take of these, in halves. Those that overlap can make more than one of a date. */
export function daysAway(absences: readonly Away[], workingDays: readonly Day[]): number {
  return absences.reduce(
    (total, absence) => total + workingDays.filter((day) => isWithin(day, absence)).length * (absence.half ? 0.5 : 1),
    0,
  );
}

/** The first working day that `added` would make more than one day of absence. */
export function firstClash(added: Away, others: readonly Away[], workingDays: readonly Day[]): Day | undefined {
  return workingDays.find((day) => isWithin(day, added) && daysAway([added, ...others], [day]) > 1);
}
