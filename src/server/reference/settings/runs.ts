import { sql } from 'kysely';
import {
  formatNumber,
  isDated,
  positionIn,
  type Series,
  type SeriesName,
} from '../../../domain/documents/numbering.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

const numberedTables = {
  invoice: 'invoices',
  'credit-note': 'credit_notes',
  agreement: 'agreements',
  timesheet: 'timesheets',
} as const;

/** The numbers of a series that share one prefix, with its date filled in. A prefix with no date has a single run. */
export interface Run extends Series {
  readonly series: Row<'series'>;
  /** Its own counter, once a run of a dated prefix has been used or set. */
  readonly counter?: Row<'series_runs'> | undefined;
}

function isContact(name: SeriesName): name is Exclude<SeriesName, keyof typeof numberedTables> {
  return !(name in numberedTables);
}

export async function isTaken({ store }: Context, name: SeriesName, number: string): Promise<boolean> {
  const holders = isContact(name)
    ? store.rows('contacts', { kind: name, number })
    : store.rows(numberedTables[name], { number });
  return (await holders).length > 0;
}

/** A run may hold numbers before it has a counter: imported ones, or those of a prefix that was typed each year. */
async function lastHeld({ store }: Context, name: SeriesName, prefix: string): Promise<number> {
  const holders = isContact(name) ? store.from('contacts').where('kind', '=', name) : store.from(numberedTables[name]);
  const rows = await (holders as unknown as Query<'invoices'>)
    .select('number')
    .where(sql`substr(number, 1, ${sql.lit([...prefix].length)})`, '=', prefix)
    .execute();
  return rows.reduce((last, { number }) => Math.max(last, positionIn(prefix, number) ?? 0), 0);
}

export async function runIn(context: Context, series: Row<'series'>, number_prefix: string): Promise<Run> {
  if (!isDated(series.number_prefix)) return { ...series, series };
  const [counter] = await context.store.rows('series_runs', { series_id: series.id, number_prefix });
  const next_number = counter?.next_number ?? (await lastHeld(context, series.name, number_prefix)) + 1;
  return { series, counter, number_prefix, number_digit: series.number_digit, next_number };
}

/** Skips the numbers that were typed ahead of the run. */
export async function nextFree(context: Context, run: Run): Promise<{ number: string; position: number }> {
  for (let position = run.next_number; ; position += 1) {
    const number = formatNumber(run, position);
    if (!(await isTaken(context, run.series.name, number))) return { number, position };
  }
}

/** A new counter is audited with its first value, from which `db check` replays the run. */
function openCounter(
  { store }: Context,
  { series, number_prefix }: Run,
  next_number: number,
): Promise<Row<'series_runs'>> {
  return store.insert('series_runs', { series_id: series.id, number_prefix, next_number });
}

/** After a number of the run was taken. */
export async function moveOn(context: Context, run: Run, next_number: number): Promise<void> {
  const { store } = context;
  if (!isDated(run.series.number_prefix)) await store.derive('series', run.series, { next_number });
  else
    await store.derive('series_runs', run.counter ?? (await openCounter(context, run, run.next_number)), {
      next_number,
    });
}

/** A person's choice, for a run of a dated prefix. */
export async function setCounter(context: Context, run: Run, next_number: number): Promise<void> {
  if (run.counter) await context.store.update('series_runs', run.counter, { next_number });
  else await openCounter(context, run, next_number);
}
