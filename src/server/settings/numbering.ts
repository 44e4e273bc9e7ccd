import { formatNumber, type SeriesName } from '../../domain/numbering.ts';
import type { Context } from '../core/context.ts';
import { checkUnique } from '../core/records.ts';
import type { Query } from '../core/store.ts';
import type { Row } from '../db/tables/index.ts';

/** Any of the tables that a series numbers: they all have a `number`. */
type Numbered = Query<'agreements'>;

function numberedBy({ store }: Context, name: SeriesName): Numbered {
  const tables = {
    invoice: 'invoices',
    'credit-note': 'credit_notes',
    agreement: 'agreements',
    timesheet: 'timesheets',
  } as const;
  if (name === 'customer' || name === 'supplier' || name === 'vendor')
    return store.from('contacts').where('kind', '=', name) as unknown as Numbered;
  return store.from(tables[name]) as unknown as Numbered;
}

export function seriesOf({ store }: Context, name: SeriesName): Promise<Row<'series'>> {
  return store.from('series').selectAll().where('name', '=', name).executeTakeFirstOrThrow();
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
    const holder = await numberedBy(context, series.name).select('id').where('number', '=', number).executeTakeFirst();
    if (!holder) return { number, position };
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
  await checkUnique(numberedBy(context, name), ['number', field], typed);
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
