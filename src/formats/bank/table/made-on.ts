import type { FoundTable } from '../../table/find-table.ts';
import { headerMatcher } from '../../table/match-headers.ts';
import { identifyingDates } from './columns.ts';

/** Where the date is that of settlement, finds that of the operation. It also dates a row that is not settled. */
export function withMadeOn(table: FoundTable): FoundTable {
  const { headers, positions, mapped, rows } = table;
  const settledAt = positions.get('date');
  if (settledAt === undefined || mapped.has(settledAt) || positions.has('madeOn')) return table;
  const { match } = headerMatcher({ date: { kind: 'day', names: identifyingDates } }, undefined);
  const madeAt = match(headers.map((header, position) => (mapped.has(position) ? '' : header))).positions.get('date');
  if (madeAt === undefined || madeAt === settledAt) return table;
  return {
    ...table,
    positions: new Map([...positions, ['madeOn', madeAt]]),
    rows: rows.map((row) =>
      row.cells[settledAt]
        ? row
        : { ...row, cells: Object.assign([...row.cells], { [settledAt]: row.cells[madeAt] ?? '' }) },
    ),
  };
}
