import { formatNumber, type SeriesName } from '../../../domain/documents/numbering.ts';
import type { Context } from '../../core/context.ts';
import { taken } from '../../core/records.ts';
import type { Row } from '../../tables.ts';

const numberedTables = {
  invoice: 'invoices',
  'credit-note': 'credit_notes',
  agreement: 'agreements',
  timesheet: 'timesheets',
} as const;

async function isTaken({ store }: Context, name: SeriesName, number: string): Promise<boolean> {
  const isContact = name === 'customer' || name === 'supplier' || name === 'vendor';
  const holders = isContact
    ? store.rows('contacts', { kind: name, number })
    : store.rows(numberedTables[name], { number });
  return (await holders).length > 0;
}

export async function seriesOf({ store }: Context, name: SeriesName): Promise<Row<'series'>> {
  const [series] = await store.rows('series', { name });
  if (!series) throw new Error(`Company ${store.scope.companyId} has no ${name} series`);
  return series;
}

export interface TakenNumber {
  readonly number: string;
  /** Its place in the series; null for a typed number that stands outside it. */
  readonly position: number | null;
}

/** Skips the numbers that were typed ahead of the series. */
export async function nextFree(context: Context, series: Row<'series'>): Promise<TakenNumber & { position: number }> {
  for (let position = series.next_number; ; position += 1) {
    const number = formatNumber(series, position);
    if (!(await isTaken(context, series.name, number))) return { number, position };
  }
}

/** The typed number if it is free, or else with none typed the next one. Writes take turns, so two never collide. */
export async function takeNumber(
  context: Context,
  name: SeriesName,
  typed?: string,
  field = 'number',
): Promise<TakenNumber> {
  const series = await seriesOf(context, name);
  const next = await nextFree(context, series);
  if (!typed || typed === next.number) {
    await context.store.derive('series', series, { next_number: next.position + 1 });
    return next;
  }
  if (await isTaken(context, name, typed)) throw taken(field, typed);
  const position = Number(typed.slice(series.number_prefix.length));
  return {
    number: typed,
    position: Number.isSafeInteger(position) && formatNumber(series, position) === typed ? position : null,
  };
}

/** The number of a record that is being saved: it keeps the one that it has unless another is typed. */
export async function numberFor(
  context: Context,
  name: SeriesName,
  typed: string | undefined,
  current: string | undefined,
): Promise<string> {
  if (current !== undefined && (!typed || typed === current)) return current;
  return (await takeNumber(context, name, typed)).number;
}
