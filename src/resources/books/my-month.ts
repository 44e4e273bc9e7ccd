import type { MyMonth } from '../../api/areas/books/my-month.ts';
import type { TimesheetRow } from '../../api/areas/work/timesheets.ts';
import type { Day } from '../../domain/calendar.ts';
import { dayOfMonthOf } from '../../domain/calendar.ts';
import { formatDecimal, formatShortDay } from '../../domain/display.ts';
import { spellTime } from '../../domain/work/booked-time.ts';
import { myMonthText } from '../../i18n/books/my-month.ts';
import { claimText } from '../../i18n/purchases/claims.ts';
import { joined, type Text } from '../../i18n/text.ts';
import { absenceText } from '../../i18n/work/absences.ts';
import type { Cell, Formats } from '../core/cell.ts';
import { cell, showCell } from '../core/cell.ts';
import { claimStatusOf } from '../purchases/claims.ts';
import { absenceStatusChoices } from '../work/absences.ts';
import { statusesOf } from '../work/timesheets.ts';

/** "20 working days: 18 worked, 2 absent, 0 unexplained". */
export function spellTotals(totals: MyMonth['totals'], formats: Formats): Text {
  const days = (name: keyof MyMonth['totals']): string => showCell(cell.number(totals[name]), formats);
  const sum = myMonthText.totals({
    working: days('workingDays'),
    worked: days('worked'),
    absent: days('absent'),
    unexplained: days('unexplained'),
  });
  return totals.extra > 0 ? joined([sum, myMonthText.extra({ days: days('extra') })]) : sum;
}

export function spellUnexplained(days: readonly Day[]): Text {
  return myMonthText.unexplainedDays({ days: days.map((day) => dayOfMonthOf(day)).join(', ') });
}

export function timesheetStatusOf(timesheet: TimesheetRow): Cell {
  return cell.choice(statusesOf(timesheet), timesheet.status);
}

/** An absence or a claim of the month, in a line. */
export interface Extra {
  readonly noun: 'absence' | 'claim';
  readonly id: number;
  readonly name: string;
  readonly figure: Cell;
  readonly status: Cell;
  /** Why it was refused or returned. */
  readonly reason: string;
}

export function extrasOf({ absences, claims }: MyMonth, formats: Formats): Extra[] {
  const { t } = formats;
  const spell = (day: Day): string => formatShortDay(day, t).replace(/ \d+$/, '');
  return [
    ...absences.map(
      ({ id, type, from, to, days, status, reason }): Extra => ({
        ...{ id, reason, noun: 'absence' },
        name: `${t(absenceText.types[type])}, ${spell(from)}${to === from ? '' : ` – ${spell(to)}`}`,
        figure: cell.labelled(
          spellTime([{ unit: 'day', day: days }], (total) => formatDecimal(total, formats.globals.currency)),
          String(days),
        ),
        status: cell.choice(absenceStatusChoices, status),
      }),
    ),
    ...claims.map(
      (claim): Extra => ({
        ...{ id: claim.id, reason: claim.returnReason, noun: 'claim' },
        name: `${claim.description || t(claim.km ? claimText.kilometres({ km: claim.km }) : claimText.labels.one)}, ${spell(claim.date)}`,
        figure: cell.money(claim.amount, claim.currency),
        status: claimStatusOf(claim),
      }),
    ),
  ];
}
