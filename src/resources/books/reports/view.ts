import type { Month, Period } from '../../../domain/calendar.ts';
import { formatShortDay } from '../../../domain/display.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import type { Text, Translate } from '../../../i18n/text.ts';
import type { Cell } from '../../core/cell.ts';

/** A way down from a figure to its records. */
export interface Link {
  readonly label: Text;
  readonly route: string;
}

export interface ReportColumn {
  /** Heads it in a CSV file or a workbook. */
  readonly key: string;
  readonly label: Text;
  /** Only a program needs it: a person reads it from the other columns. */
  readonly isForPrograms?: boolean;
  /** The days that its figures cover, where that is not the whole period. */
  readonly period?: Period;
}

export interface Series {
  readonly label: Text | string;
  /** That of each amount. Several amounts may share one. */
  readonly months: readonly Month[];
  readonly amounts: readonly number[];
}

export interface ReportRow {
  readonly cells: readonly Cell[];
  readonly isTotal?: boolean;
  readonly series?: Series;
  links?(column: ReportColumn): readonly Link[];
}

/** A report as both front ends show it. Its first column names the row, and its last matters most. */
export interface ReportView {
  readonly title: Text;
  /** Its period, or its day. */
  readonly dates: Period | { readonly asOf: string };
  /** What its figures count. */
  readonly note: Text;
  /** Its note is bad news. */
  readonly isAlarming?: boolean;
  /** Its rows share one chart, which gets more room. It has no total, so the cursor starts on the first row. */
  readonly isTimeline?: boolean;
  readonly columns: readonly ReportColumn[];
  readonly rows: readonly ReportRow[];
}

/** A word of ours: translated for a person, and always `name` for a program. */
export function term(name: string, label: Text): Cell {
  return { kind: 'choice', value: { value: name, name, label } };
}

export function forPeople(view: ReportView): ReportView {
  const isKept = (_: unknown, index: number): boolean => !view.columns[index]?.isForPrograms;
  const rows = view.rows.map((row) => ({ ...row, cells: row.cells.filter(isKept) }));
  return { ...view, columns: view.columns.filter(isKept), rows };
}

export function showDates(dates: ReportView['dates'], t: Translate): string {
  if ('asOf' in dates) return t(reportText.asOf({ day: formatShortDay(dates.asOf, t) }));
  return t(reportText.period({ start: formatShortDay(dates.start, t), end: formatShortDay(dates.end, t) }));
}
