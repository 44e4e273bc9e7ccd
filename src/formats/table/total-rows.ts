import { fold } from '../../domain/plain-text.ts';
import { tableNoticeText } from '../../i18n/files/tables.ts';
import type { Columns } from './columns.ts';
import { monthReadings } from './date-spellings.ts';
import type { FoundTable } from './find-table.ts';
import type { SheetCell, SheetRow } from './sheet.ts';

const totalWord = /^(sous[ -]?tota(?:l|ux)|sub[ -]?totals?)\b|^(?:grand )?(?:totals?|totaux|somme|sum)\b(.{0,40})$/;
const period = /^(general|generaux|global|ht|ttc|mois|month|annee|year|semaine|week|trimestre|quarter|[tqs]?\d+)?$/;

/** `Total`, `Sous-total Vega` and `Total novembre` do. `Total Energies` does not. */
function saysTotal(cell: SheetCell | undefined): boolean {
  if (typeof cell !== 'string' || !/^[stg]/i.test(cell)) return false;
  const [said, subtotal, rest = ''] = totalWord.exec(fold(cell)) ?? [];
  const words = rest.split(/[^\p{L}\p{N}]+/u).filter((word) => !/^(de|du|des|d|l|la|for|of|the)$/.test(word));
  const isPeriod = (word: string): boolean => period.test(word) || monthReadings(`${word} 2000`)[0] !== undefined;
  return said !== undefined && (subtotal !== undefined || words.every(isPeriod));
}

/** Rows that say that they are totals, and hold nothing but sums. A customer of that name has other cells, or no sum. */
export function withoutTotals(table: FoundTable, columns: Columns): FoundTable {
  const places = [...table.positions].map(([key, position]) => {
    const { kind, measure } = columns[key] ?? {};
    return { position, isFigure: kind === 'decimal' || kind === 'time' || measure !== undefined };
  });
  const isTotal = ({ cells }: SheetRow): boolean => {
    const labelAt = cells.findIndex(saysTotal);
    if (labelAt === -1) return false;
    const others = places.filter(({ position }) => position !== labelAt && cells[position]);
    return others.length > 0 && others.every(({ isFigure }) => isFigure);
  };
  const totals = new Set(table.rows.filter(isTotal));
  const [first] = totals;
  if (!first) return table;
  const message = tableNoticeText.totalRows({ count: totals.size, line: first.line });
  return {
    ...table,
    rows: table.rows.filter((row) => !totals.has(row)),
    notices: [...table.notices, { code: 'total-row', message }],
  };
}
