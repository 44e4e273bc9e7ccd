import type { AuditDetail } from '../api/areas/audit.ts';
import { isRecord } from '../api/core/scalars.ts';
import { isDay } from '../domain/calendar.ts';
import { formatDecimal, formatMoney } from '../domain/display.ts';
import { fromMicro, toFixed } from '../domain/money.ts';
import { auditText } from '../i18n/audit.ts';
import { commonText } from '../i18n/common.ts';
import type { Text } from '../i18n/text.ts';
import { fieldLabel } from './audit.ts';
import { type Choice, cell, type Formats, showCell } from './core/cell.ts';
import { loadAllResources } from './index.ts';

/** A change as a person reads it. A value has a line for each of its parts, and none if it is blank. */
export interface ReadableChange {
  readonly label: Text;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const SWITCH = /^(enabled|is_\w+|imported|invoiced|top_bar|side_bar|vat_on_debits|was_matched)$/;
const DECIMAL = /^(quantity|(\w+_)?(price|rate)|discount_value)$/;
const DAY = /^((\w+_)?date|(year|service)_(start|end)|\w+_on)$/;

/** The log keeps no currency beside an amount, so its decimals are known only where all currencies have the same. */
function showMinor(minor: number, { t, globals: { currency, currencies } }: Formats): string {
  if (currencies.some(({ precision }) => precision !== currency.precision))
    return t(auditText.smallestUnits({ amount: formatDecimal(minor, currency) }));
  return formatMoney(toFixed(minor, currency.precision), { ...currency, symbol: '' }).trim();
}

function showValue(column: string, value: unknown, statuses: readonly Choice[], formats: Formats): string {
  const { t, globals } = formats;
  if (typeof value === 'string' && DAY.test(column) && isDay(value)) return showCell(cell.day(value), formats);
  if (typeof value === 'string' && DECIMAL.test(column)) return formatDecimal(value, globals.currency);
  if (typeof value !== 'number') return String(value);
  if (column.endsWith('_minor')) return showMinor(value, formats);
  if (column.endsWith('_micro')) return formatDecimal(fromMicro(value), globals.currency);
  if (column === 'status' || column === 'stage') return showCell(cell.choice(statuses, value), formats);
  return SWITCH.test(column) ? t(value ? commonText.yes : commonText.no) : String(value);
}

export async function readableChanges(entry: AuditDetail, formats: Formats): Promise<ReadableChange[]> {
  const statuses = (await loadAllResources()).find(({ area }) => area === entry.table)?.statuses ?? [];
  const show = (path: string, column: string, value: unknown): string[] => {
    if (value === null || value === undefined || value === '') return [];
    const name = entry.names[path]?.[String(value)];
    return [name === undefined ? showValue(column, value, statuses, formats) : `${name} (${value})`];
  };
  const showPart = (field: string, part: object): string =>
    Object.entries(part)
      .flatMap(([column, held]) =>
        show(`${field}.${column}`, column, held).map((words) => `${formats.t(fieldLabel(column))} ${words}`),
      )
      .join(' · ');
  const linesOf = (field: string, value: unknown): string[] =>
    Array.isArray(value) ? value.filter(isRecord).map((part) => showPart(field, part)) : show(field, field, value);
  return entry.changes.map(({ field, before, after }) => ({
    label: fieldLabel(field),
    before: linesOf(field, before),
    after: linesOf(field, after),
  }));
}
