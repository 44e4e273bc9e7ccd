import type { Utilisation } from '../../../api/areas/books/team.ts';
import type { Output } from '../../../api/index.ts';
import { teamReportText as words } from '../../../i18n/books/team-reports.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { absenceText } from '../../../i18n/work/absences.ts';
import type { Cell } from '../../core/cell.ts';
import { cell } from '../../core/cell.ts';
import { absenceTypeChoices } from '../../work/absences.ts';
import { filtered, lists } from './links.ts';
import type { ReportColumn, ReportView } from './view.ts';
import { term } from './view.ts';

function figuresOf(row: Utilisation): Cell[] {
  const { workingDays, leaveDays, billableDays, workedDays, absentDays, unexplainedDays, rate } = row;
  const days = [workingDays, leaveDays, billableDays, workedDays, absentDays, unexplainedDays].map(cell.number);
  return [...days, rate === null ? null : cell.percent(rate)];
}

export function utilisationView({ start, end, rows, totals }: Output<'team.utilisation'>): ReportView {
  return {
    title: words.utilisation,
    dates: { start, end },
    note: words.utilisationNote,
    columns: [
      { key: 'consultant', label: commonText.consultant },
      { key: 'month', label: commonText.month },
      ...(['workingDays', 'leaveDays', 'billableDays'] as const).map((key) => ({ key, label: words[key] })),
      { key: 'workedDays', label: words.worked, isForPrograms: true },
      { key: 'absentDays', label: words.away, isForPrograms: true },
      { key: 'unexplainedDays', label: words.unexplained },
      { key: 'rate', label: words.rate },
    ],
    rows: [
      ...rows.map(({ consultant, month, ...figures }) => ({
        cells: [consultant.label, cell.month(month), ...figuresOf(figures)],
        links: ({ key }: ReportColumn) => [
          filtered(key === 'leaveDays' ? lists.absences : lists.timesheets, { consultant: consultant.value, month }),
        ],
      })),
      { cells: [term('total', commonText.total), null, ...figuresOf(totals)], isTotal: true },
    ],
  };
}

/** It has no row of totals, which a payroll import would take for a person. */
export function absencesView({ start, end, rows }: Output<'team.absences'>): ReportView {
  return {
    title: words.absences,
    dates: { start, end },
    note: words.absencesNote,
    columns: [
      { key: 'consultant', label: commonText.consultant },
      { key: 'username', label: commonText.username, isForPrograms: true },
      { key: 'month', label: commonText.month, isForPrograms: true },
      { key: 'type', label: commonText.type },
      { key: 'from', label: absenceText.from },
      { key: 'to', label: absenceText.to },
      { key: 'half', label: absenceText.half, isForPrograms: true },
      { key: 'days', label: commonText.days },
    ],
    rows: rows.map(({ consultant, username, month, type, from, to, half, days }) => ({
      cells: [
        consultant.label,
        username,
        cell.month(month),
        cell.choice(absenceTypeChoices, type),
        cell.day(from),
        cell.day(to),
        half ? 'yes' : 'no',
        cell.number(days),
      ],
      links: () => [filtered(lists.absences, { consultant: consultant.value, month })],
    })),
  };
}
