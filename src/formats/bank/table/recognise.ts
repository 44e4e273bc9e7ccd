import type { ReadOptions } from '../../table/columns.ts';
import { readsAsDay } from '../../table/date-spellings.ts';
import { bareName } from '../../table/header-names.ts';
import { headerMatcher } from '../../table/match-headers.ts';
import { anyFigure } from '../../table/number-spellings.ts';
import { type Sheet, type SheetCell, type SheetRow, shown } from '../../table/sheet.ts';
import { amountKeys, bankColumns } from './columns.ts';
import { type BareLayout, bareLayouts, type HeadedLayout, headedLayouts, type LayoutColumns } from './layouts.ts';

const WIDEST_BARE_ROW = 12;

/** One pass of the general reader over a file. */
export interface Pass {
  readonly sheets: readonly Sheet[];
  readonly options: ReadOptions;
  readonly account?: RegExp | undefined;
  /** It reads only the rows that go this way. */
  readonly side?: 'debit' | 'credit';
}

function letterOf(cell: SheetCell): string {
  const written = shown(cell);
  if (written === '') return '_';
  if (readsAsDay(written)) return 'D';
  return anyFigure(written) ? 'N' : 'T';
}

export function shapeOf({ cells }: SheetRow): string {
  return cells.slice(0, WIDEST_BARE_ROW).map(letterOf).join('').replace(/_+$/, '');
}

/** Gives the sheet its header, and moves its balances above that. */
function withHeader(sheet: Sheet, { header, balance }: BareLayout): Sheet {
  const all = sheet.rows();
  const isBalance = (row: SheetRow): boolean => row.cells.filter(Boolean).length <= 5 && balance.test(shapeOf(row));
  // Only a row that lacks the third cell of a movement, or starts with no digit, is worth a closer look.
  const balances = new Set(all.filter((row) => (!row.cells[2] || /^\D/.test(shown(row.cells[0]))) && isBalance(row)));
  const padded = (cells: readonly SheetCell[]): SheetCell[] =>
    Array.from({ length: WIDEST_BARE_ROW }, (_, position) => cells[position] ?? '');
  const top = [...[...balances].map(({ cells }) => ({ line: -1, cells })), { line: 0, cells: padded(header) }];
  const rows = all.filter((row) => !balances.has(row)).map((row) => ({ ...row, cells: padded(row.cells) }));
  return { ...sheet, top, rows: () => rows };
}

function barePass(sheet: Sheet, options: ReadOptions): Pass | undefined {
  const shapes = sheet.top.map(shapeOf);
  // A title has one cell. A header has several, and so fits no layout.
  const rows = shapes.slice(shapes.findIndex((shape) => shape.length > 1));
  const layout = bareLayouts.find(
    ({ movement, balance, proof }) =>
      rows.some((shape) => proof.test(shape)) &&
      rows.every((shape) => movement.test(shape) || balance.test(shape) || shape.length === 1),
  );
  if (!layout) return undefined;
  const { account, dateOrder: usualOrder } = layout;
  return { sheets: [withHeader(sheet, layout)], options: { ...options, usualOrder }, account };
}

/** A local time comes before the same in UTC. */
function placeIn(bare: readonly string[], header: string): number {
  const name = bareName(header);
  return [name, `${name}local`, `${name}utc`].map((one) => bare.indexOf(one)).find((at) => at !== -1) ?? -1;
}

/** The layout's columns as `--map` would give them, but for those of which the person has said otherwise. */
function mapOf(
  headers: readonly string[],
  columns: LayoutColumns,
  layout: HeadedLayout,
  { map }: ReadOptions,
): Record<string, string> {
  const bare = headers.map(bareName);
  const { mappings, match } = headerMatcher(bankColumns, map);
  const { mapped } = match(headers);
  const wanted = [...(layout.harmless ?? []).map((header) => ['', header] as const), ...Object.entries(columns)];
  const places = wanted.flatMap(([key, header]) => {
    const position = placeIn(bare, header);
    const isSaid = mapped.has(position) || mappings.some((mapping) => key !== '' && mapping.key === key);
    return position === -1 || isSaid ? [] : [[`#${position + 1}`, key] as const];
  });
  return { ...Object.fromEntries(places), ...map };
}

function headedPasses(sheets: readonly Sheet[], row: SheetRow, options: ReadOptions): Pass[] | undefined {
  const headers = row.cells.map(shown);
  const bare = headers.map(bareName);
  const layout = headedLayouts.find(({ has }) => has.every((header) => placeIn(bare, header) !== -1));
  if (!layout) return undefined;
  const { account, columns, sides, dateOrder: usualOrder } = layout;
  const passWith = (own: LayoutColumns, words = options.words): Pass => ({
    sheets,
    account,
    options: { ...options, usualOrder, words, map: mapOf(headers, { ...columns, ...own }, layout, options) },
  });
  if (!sides) return [passWith({})];
  const isOverruled = headerMatcher(bankColumns, options.map).mappings.some(({ key }) =>
    amountKeys.some((one) => one === key),
  );
  if (isOverruled) return undefined;
  return (['debit', 'credit'] as const).map((side) => ({
    ...passWith(sides[side], { [sides.both]: side, ...options.words }),
    side,
  }));
}

/** How to read a file: as the bank whose header or shape it has, or else by the general reader alone. */
export function passesOver(sheets: readonly Sheet[], options: ReadOptions): Pass[] {
  for (const sheet of sheets) {
    const bare = barePass(sheet, options);
    if (bare) return [bare];
    for (const row of sheet.top) {
      const passes = headedPasses(sheets, row, options);
      if (passes) return passes;
    }
  }
  return [{ sheets, options }];
}
