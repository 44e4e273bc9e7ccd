import type { AuditDetail } from '../../api/areas/admin/audit.ts';
import { isRecord } from '../../api/core/scalars.ts';
import { isDay } from '../../domain/calendar.ts';
import { formatDecimal, formatMoney } from '../../domain/display.ts';
import { fromMicro, toFixed } from '../../domain/money.ts';
import { kebabCase } from '../../domain/plain-text.ts';
import { auditText } from '../../i18n/admin/audit.ts';
import { commonText } from '../../i18n/core/common.ts';
import type { Text } from '../../i18n/text.ts';
import { type Choice, cell, type Formats, showCell, showInstant } from '../core/cell.ts';
import { loadAllResources } from '../index.ts';
import { mails } from '../mail/mails.ts';
import { invoiceFields, localizationFields } from '../reference/settings.ts';
import { fieldLabel } from './audit.ts';

/** A change as a person reads it. A value has a line for each of its parts that changed, and none if it is blank. */
export interface ReadableChange {
  readonly label: Text;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const SWITCH =
  /^(enabled|is_\w+|imported|invoiced|top_bar|side_bar|fit_height|preview|mouse|invitation_held|vat_on_debits|was_matched)$/;
const DECIMAL = /^(quantity|(\w+_)?(price|rate)|discount_value)$/;
const DAY = /^((\w+_)?date|(year|service)_(start|end)|\w+_on)$/;
const INSTANT = /^(renewed|retry_at|claimed_until|unused_since)$/;

/** What it takes to spell the values of one entry. */
interface Reading {
  readonly entry: AuditDetail;
  readonly formats: Formats;
  /** By column. */
  readonly choices: ReadonlyMap<string, readonly Choice[]>;
}

/** The choices that the record's own form offers. A company's row also holds its settings. */
async function choicesOf(table: string): Promise<Reading['choices']> {
  const { fields = [], statuses = [] } =
    [...(await loadAllResources()), mails].find(({ area }) => area === table) ?? {};
  const settings = table === 'companies' ? [...invoiceFields, ...localizationFields] : [];
  const choices = new Map<string, readonly Choice[]>();
  for (const field of [...fields, ...settings])
    if (field.kind === 'choice') choices.set(kebabCase(field.name).replaceAll('-', '_'), field.choices);
  return choices.set('status', statuses).set('stage', statuses);
}

function showMinor(minor: number, { entry: { decimals }, formats: { t, globals } }: Reading): string {
  if (decimals === null) return t(auditText.smallestUnits({ amount: formatDecimal(minor, globals.currency) }));
  return formatMoney(toFixed(minor, decimals), { ...globals.currency, precision: decimals, symbol: '' }).trim();
}

function showValue(column: string, value: string | number, reading: Reading): string {
  const { formats } = reading;
  const { t, globals } = formats;
  const choices = reading.choices.get(column);
  if (choices) return showCell(cell.choice(choices, value), formats);
  if (typeof value === 'string') {
    if (DAY.test(column) && isDay(value)) return showCell(cell.day(value), formats);
    if (column === 'failure') return t(JSON.parse(value));
    return DECIMAL.test(column) ? formatDecimal(value, globals.currency) : value;
  }
  if (column.endsWith('_minor')) return showMinor(value, reading);
  if (column.endsWith('_micro')) return formatDecimal(fromMicro(value), globals.currency);
  if (INSTANT.test(column)) return showInstant(value, formats);
  return SWITCH.test(column) ? t(value ? commonText.yes : commonText.no) : String(value);
}

/** Nothing for a blank. */
function show(path: string, column: string, value: unknown, reading: Reading): string[] {
  if (value === '' || (typeof value !== 'string' && typeof value !== 'number')) return [];
  const name = reading.entry.names[path]?.[value];
  return [name === undefined ? showValue(column, value, reading) : `${name} (${value})`];
}

function linesOf(field: string, value: unknown, reading: Reading): string[] {
  if (!Array.isArray(value)) return show(field, field, value, reading);
  const labelled = ([column, held]: [string, unknown]): string[] =>
    show(`${field}.${column}`, column, held, reading).map(
      (words) => `${reading.formats.t(fieldLabel(reading.entry, column))} ${words}`,
    );
  return value.filter(isRecord).map((part) => Object.entries(part).flatMap(labelled).join(' · '));
}

/** Each of `others` cancels one line. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return lines.filter((line) => {
    const at = left.indexOf(line);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

export async function readableChanges(entry: AuditDetail, formats: Formats): Promise<ReadableChange[]> {
  const reading: Reading = { entry, formats, choices: await choicesOf(entry.table) };
  return entry.changes.map(({ field, ...values }) => {
    const [was, is] = [linesOf(field, values.before, reading), linesOf(field, values.after, reading)];
    const [before, after] = [without(was, is), without(is, was)];
    // Parts that only changed places are all shown.
    return {
      label: fieldLabel(entry, field),
      ...(before.length + after.length > 0 ? { before, after } : { before: was, after: is }),
    };
  });
}
