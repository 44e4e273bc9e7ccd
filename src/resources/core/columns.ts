import type { Option } from '../../api/core/shapes.ts';
import type { Day } from '../../domain/calendar.ts';
import { commonText } from '../../i18n/common.ts';
import type { Text } from '../../i18n/text.ts';
import { cell } from './cell.ts';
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

export function unsorted<Row>({ sort, ...column }: Column<Row>): Column<Row> {
  return column;
}

export const dateColumn: Column<{ date: Day }> = {
  key: 'date',
  label: commonText.date,
  sort: 'date',
  priority: 1,
  cell: (row) => cell.day(row.date),
};
