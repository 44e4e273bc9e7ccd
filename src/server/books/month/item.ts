import type { MonthRow } from '../../../api/areas/books/month.ts';
import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Billable } from '../../../domain/sales/billables.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Row } from '../../tables.ts';
import type { Booking } from '../../work/timesheets/bookings.ts';

/** A line of the month: one consultant's time or claims on an agreement, a milestone, or the periods that fall due on one day. */
export interface Item {
  readonly agreement: Row<'agreements'>;
  readonly kind: MonthRow['kind'];
  readonly state: MonthRow['state'];
  /** The milestone's name, or those of the recurring services. Blank for time. */
  readonly name: string;
  /** What its billables are known by. Blank for time. */
  readonly lot: string;
  readonly due: Day | null;
  readonly consultantId: number | null;
  readonly timesheet: Row<'timesheets'> | undefined;
  readonly bookings: readonly Booking[];
  /** What would go on an invoice, if it has none yet. */
  readonly billables: readonly Billable[];
  readonly invoice: Row<'invoices'> | undefined;
  /** Whether its invoice was generated from the whole agreement, and so is no month's to issue or send. */
  readonly isBilledWhole: boolean;
  /** Before tax: what it earns or, once billed, what was really invoiced for it. */
  readonly amountMinor: Minor;
  /** Those that it stands for, where its kind is `claims`. */
  readonly claims?: readonly Row<'claims'>[];
}

/** It waits for its consultant, and not for an approver. */
export function isNotHandedIn({ state, timesheet }: Item): boolean {
  return state === 'waiting' && timesheet?.status === TimesheetStatus.draft;
}
