import { fold } from '../../domain/plain-text.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import type { Text } from '../../i18n/text.ts';
import type { Columns, KnownCurrency, ReadOptions } from './columns.ts';
import { columnName, type FoundTable } from './find-table.ts';
import { currencyIn } from './header-names.ts';
import { excerpt, type SheetCell, shown } from './sheet.ts';
import { timeUnitOf } from './time-spellings.ts';

type Values = Record<string, string | boolean>;

/** Adds to a row's values what its figures say beside their digits, or answers why that cannot be. */
type Implier = (cells: readonly SheetCell[], values: Values) => { column: string; reason: Text } | undefined;

type CellImplier = (cells: readonly SheetCell[], values: Values) => Text | undefined;

const codes: Readonly<Record<string, string>> = {
  '€': 'EUR',
  '£': 'GBP',
  EURO: 'EUR',
  EUROS: 'EUR',
  US: 'USD',
  US$: 'USD',
  C: 'CAD',
  CA: 'CAD',
  A: 'AUD',
  AU: 'AUD',
};

/** The code that a sign or a word stands for. A sign that no currency has, or that several share, stays as it is. */
export function currencyCode(written: string, currencies: readonly KnownCurrency[] = []): string {
  const bare = fold(excerpt(written))
    .replace(/[^\p{L}\p{Sc}]/gu, '')
    .toUpperCase();
  const signed = /^\p{Sc}$/u.test(bare) ? currencies.filter(({ symbol }) => symbol.includes(bare)) : [];
  const meant = signed.length === 1 || signed[0] === currencies[0] ? signed[0] : undefined;
  return meant?.code ?? codes[bare] ?? bare;
}

function markOf(cell: SheetCell): string | undefined {
  if (typeof cell === 'object') return cell.currency;
  return /^[\d\s.,+-]*$/.test(cell) ? undefined : currencyIn(cell);
}

function currencyImplier(
  position: number,
  header: string,
  hasColumn: boolean,
  { currencies = [] }: ReadOptions,
): CellImplier {
  const ofHeader = currencyIn(header);
  return (cells, values) => {
    const cell = cells[position];
    const mark = cell && /[1-9]/.test(shown(cell)) ? (markOf(cell) ?? ofHeader) : undefined;
    if (!mark) return undefined;
    const code = currencyCode(mark, currencies);
    const stated = typeof values.currency === 'string' ? currencyCode(values.currency, currencies) : undefined;
    const expected = hasColumn ? stated : currencies[0]?.code;
    if (expected === undefined) {
      if (hasColumn) values.currency = code;
      return undefined;
    }
    // A currency may also be given by its name, which says nothing here.
    const agrees = expected === code || expected.length > 3;
    if (agrees || currencies.some((one) => one.code === expected && one.symbol.includes(mark))) return undefined;
    return tableFileText.otherCurrency({ value: excerpt(shown(cell)), found: code, wanted: expected });
  };
}

function unitImplier(position: number, header: string): CellImplier {
  // `Days` is also what a file of any unit calls this column.
  const ofHeader = timeUnitOf(header) === 'hour' ? 'hour' : undefined;
  return (cells, values) => {
    const written = shown(cells[position]);
    const unit = timeUnitOf(written) ?? ofHeader;
    if (!unit) return undefined;
    values.unit ??= unit;
    if (timeUnitOf(String(values.unit)) === unit) return undefined;
    return tableFileText.otherUnit({ value: excerpt(written), unit: excerpt(String(values.unit)) });
  };
}

/** `$100` and `Amount (USD)` give a row its `currency`, and `7h30` its `unit`. A mapped header says nothing. */
export function unitsImplied(table: FoundTable, columns: Columns, options: ReadOptions): Implier {
  const impliers = [...table.positions].flatMap(([key, position]) => {
    const { kind, measure = 'rate' } = columns[key] ?? {};
    const header = table.mapped.has(position) ? '' : (table.headers[position] ?? '');
    const column = columnName(table, position);
    if (kind === 'time') return [{ column, imply: unitImplier(position, header) }];
    if (measure === 'rate') return [];
    return [{ column, imply: currencyImplier(position, header, 'currency' in columns, options) }];
  });
  return (cells, values) => {
    for (const { column, imply } of impliers) {
      const reason = imply(cells, values);
      if (reason) return { column, reason };
    }
    return undefined;
  };
}
