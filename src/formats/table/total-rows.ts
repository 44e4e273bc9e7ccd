import { type Decimal, exact } from '../../domain/money.ts';
import { fold } from '../../domain/plain-text.ts';
import { tableNoticeText } from '../../i18n/files/tables.ts';
import type { Columns } from './columns.ts';
import { monthReadings } from './date-spellings.ts';
import type { FoundTable } from './find-table.ts';
import { anyFigure } from './number-spellings.ts';
import { type SheetCell, type SheetRow, shown } from './sheet.ts';

const totalWord = /^(sous[ -]?tota(?:l|ux)|sub[ -]?totals?)\b|^(?:grand )?(?:totals?|totaux|somme|sum)\b(.{0,40})$/;
const scope =
  /^(general|generaux|global|ht|ttc|mois|month|annee|year|semaine|week|trimestre|quarter|periode?|(operation|mouvement|transaction|debit|credit|depense|expense)s?)$/;

/** `Sous-total Vega` and `Total général` surely do. `Total` and `Total mars` may be fuel, and `Total Energies` is. */
function saysTotal(cell: SheetCell | undefined): 'surely' | 'maybe' | undefined {
  if (typeof cell !== 'string' || !/^[stg]/i.test(cell)) return undefined;
  const [said, subtotal, rest = ''] = totalWord.exec(fold(cell)) ?? [];
  if (said === undefined) return undefined;
  const words = rest.split(/[^\p{L}\p{N}]+/u).filter((word) => !/^(de|du|des|d|l|la|for|of|the)?$/.test(word));
  const isPeriod = (word: string): boolean =>
    /^[tqs]?\d+$/.test(word) || monthReadings(`${word} 2000`)[0] !== undefined;
  if (subtotal === undefined && !words.every((word) => scope.test(word) || isPeriod(word))) return undefined;
  return subtotal !== undefined || !words.every(isPeriod) ? 'surely' : 'maybe';
}

function figureAt({ cells }: SheetRow, position: number): Decimal {
  return anyFigure(shown(cells[position])) ?? '0';
}

/** Those of `doubted` whose figure is the sum of several rows above: all of them, or those since the last total. */
function addingUp(
  rows: readonly SheetRow[],
  position: number,
  totals: ReadonlySet<SheetRow>,
  doubted: ReadonlySet<SheetRow>,
): SheetRow[] {
  const found: SheetRow[] = [];
  const none = { sum: exact(0), count: 0 };
  let [all, latest] = [none, none];
  for (const row of rows) {
    const figure = figureAt(row, position);
    const isSum = doubted.has(row) && [all, latest].some(({ sum, count }) => count > 1 && sum.eq(figure));
    if (isSum && figure !== '0') found.push(row);
    if (isSum || totals.has(row)) latest = none;
    else if (figure !== '0') {
      all = { sum: all.sum.plus(figure), count: all.count + 1 };
      latest = { sum: latest.sum.plus(figure), count: latest.count + 1 };
    }
  }
  return found;
}

/**
 * Rows that say that they are totals, and hold nothing but sums. A customer of that name has other cells, or no sum. A
 * row with a date must leave no doubt, by its words or by adding up. So must one whose sums are in no column that is
 * read, as under a list of contacts.
 */
export function withoutTotals(table: FoundTable, columns: Columns): FoundTable {
  const places = [...table.positions].flatMap(([key, position]) => {
    const { kind, measure } = columns[key] ?? {};
    const isFigure = kind === 'decimal' || kind === 'time' || measure !== undefined;
    return key === 'currency' ? [] : { key, position, isFigure, isDate: kind === 'day' };
  });
  const [totals, doubted] = [new Set<SheetRow>(), new Set<SheetRow>()];
  const summed = new Set(
    places.filter(({ key, isFigure }) => isFigure && key !== 'balance').map(({ position }) => position),
  );
  for (const row of table.rows) {
    const labelAt = row.cells.findIndex(saysTotal);
    if (labelAt === -1) continue;
    const others = places.filter(({ position }) => position !== labelAt && row.cells[position]);
    const isAlone = others.length === 0;
    const holdsSums =
      others.some(({ isFigure }) => isFigure) && others.every(({ isFigure, isDate }) => isFigure || isDate);
    if (!isAlone && !holdsSums) continue;
    if (isAlone && row === table.rows.at(-1)) summed.add(row.cells.findIndex((_, at) => figureAt(row, at) !== '0'));
    const isSure = saysTotal(row.cells[labelAt]) === 'surely' || (!isAlone && !others.some(({ isDate }) => isDate));
    (isSure ? totals : doubted).add(row);
  }
  const sums =
    doubted.size > 0 ? [...summed].flatMap((position) => addingUp(table.rows, position, totals, doubted)) : [];
  for (const row of sums) totals.add(row);
  const first = table.rows.find((row) => totals.has(row));
  if (!first) return table;
  const message = tableNoticeText.totalRows({ count: totals.size, line: first.line });
  return {
    ...table,
    rows: table.rows.filter((row) => !totals.has(row)),
    notices: [...table.notices, { code: 'total-row', message }],
  };
}
