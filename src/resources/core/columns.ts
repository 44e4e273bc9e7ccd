import type { Option } from '../../api/core/shapes.ts';
import type { Day } from '../../domain/calendar.ts';
import { commonText } from '../../i18n/core/common.ts';
import type { Text } from '../../i18n/text.ts';
import { type Choice, cell } from './cell.ts';
import type { Column } from './resource.ts';

type Priority = Column<never>['priority'];

/** A text field of the row, which the API sorts by under the same name. */
export function textColumn<Key extends string>(key: Key, label: Text, priority: Priority): Column<Record<Key, string>> {
  return { key, label, sort: key, priority, cell: (row) => row[key] };
}

/** The same for a reference. */
export function optionColumn<Key extends string>(
  key: Key,
  label: Text,
  priority: Priority,
): Column<Record<Key, Option | null>> {
  return { key, label, sort: key, priority, cell: (row) => cell.option(row[key]) };
}

/** The same for an amount in the row's currency. It always stays. */
export function moneyColumn<Key extends string>(
  key: Key,
  label: Text,
): Column<Record<Key, number> & { currency: Option }> {
  return { key, label, sort: key, priority: 1, cell: (row) => cell.money(row[key], row.currency) };
}

export function dayColumn<Key extends string>(
  key: Key,
  label: Text,
  priority: Priority,
): Column<Record<Key, Day | null>> {
  return { key, label, sort: key, priority, cell: (row) => cell.day(row[key]) };
}

export function statusColumn(statuses: readonly Choice[]): Column<{ status: Choice['value'] }> {
  const label = commonText.status;
  return { key: 'status', label, sort: 'status', priority: 1, cell: (row) => cell.choice(statuses, row.status) };
}

/** For a flag that is 1 or 0. */
export function yesOrNo(toneOfYes: Choice['tone']): readonly Choice[] {
  return [
    { value: 1, name: 'yes', label: commonText.yes, tone: toneOfYes },
    { value: 0, name: 'no', label: commonText.no, tone: 'neutral' },
  ];
}

export function unsorted<Row>({ sort, ...column }: Column<Row>): Column<Row> {
  return column;
}

export const dateColumn = dayColumn('date', commonText.date, 1);
