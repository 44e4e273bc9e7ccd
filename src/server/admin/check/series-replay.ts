import { type SqlBool, sql } from 'kysely';
import { formatNumber, isDated, placeOf, type Series, type SeriesName } from '../../../domain/documents/numbering.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { type Entry, entriesChanging } from './audit-trail.ts';

const settings = ['number_prefix', 'number_digit', 'next_number'] as const;

/** Contacts are in one of three series, by their kind. */
const numbered = {
  invoices: 'invoice',
  credit_notes: 'credit-note',
  agreements: 'agreement',
  timesheets: 'timesheet',
  contacts: undefined,
} as const;
type NumberedTable = keyof typeof numbered;

/** A record got a number, changed it or gave it up; a person set the series; or a run's counter was opened or set. */
type Step =
  | { readonly id: number; readonly from: unknown; readonly to: unknown; readonly isImported: boolean }
  | { readonly set: Entry['changes'] }
  | { readonly run: string; readonly next: number };

/** Where a series' own counter stands, and that of each of its runs by prefix. */
interface Reached {
  readonly own: number;
  readonly runs: ReadonlyMap<string, number>;
}

async function stepsBySeries(context: Context, all: readonly Row<'series'>[]): Promise<Map<unknown, Step[]>> {
  const steps = new Map<unknown, Step[]>(all.map(({ name }) => [name, []]));
  const kinds = new Map<number, unknown>();
  const counters = new Map((await context.store.rows('series_runs', {})).map((run) => [run.id, run]));
  const stepsOf = (id: number): Step[] | undefined => steps.get(all.find((series) => series.id === id)?.name);
  const tables = ['series', 'series_runs', ...(Object.keys(numbered) as NumberedTable[])] as const;
  for await (const { table_name, record_id: id, changes } of entriesChanging(context, tables, [
    'number',
    ...settings,
  ])) {
    if (table_name === 'series') {
      stepsOf(id)?.push({ set: changes });
      continue;
    }
    if (table_name === 'series_runs') {
      const counter = counters.get(id);
      if (counter)
        stepsOf(counter.series_id)?.push({ run: counter.number_prefix, next: Number(changes.next_number?.[1]) });
      continue;
    }
    if (table_name === 'contacts' && changes.kind?.[1]) kinds.set(id, changes.kind[1]);
    const [from, to] = changes.number ?? [];
    const name = numbered[table_name as NumberedTable] ?? kinds.get(id);
    steps.get(name)?.push({ id, from, to, isImported: changes.imported?.[1] === 1 });
  }
  return steps;
}

/** The large sample company is written with no audit log, before anything else is numbered. */
async function unloggedInvoices({ store }: Context, steps: readonly Step[]): Promise<Step[]> {
  const isLogged = sql<SqlBool>`exists (select 1 from audit_log where audit_log.company_id = invoices.company_id
    and table_name = 'invoices' and record_id = invoices.id and action = 'create')`;
  const rows = await store.from('invoices').select(['id', 'number']).where(sql<SqlBool>`not ${isLogged}`).execute();
  const first = new Map<number, unknown>(rows.map(({ id, number }) => [id, number]));
  // Going back in time, each record ends with what it had before its first entry: nothing, if that created it.
  for (const step of steps.toReversed()) if ('id' in step) first.set(step.id, step.from);
  const early = [...first].filter(([, number]) => number !== null).sort(([a], [b]) => a - b);
  return early.map(([id, to]) => ({ id, from: null, to, isImported: false }));
}

/** Does what `takeNumber` did: only the next free number moves the series on, and not one that was typed ahead. */
function replay(today: Series, steps: readonly Step[]): Reached {
  const apply = (series: Series, { set }: { set: Entry['changes'] }, side: 0 | 1): Series => ({
    ...series,
    ...Object.fromEntries(settings.flatMap((column) => (set[column] ? [[column, set[column][side]]] : []))),
  });
  const changes = steps.filter((step) => 'set' in step);
  let series = { ...changes.reduceRight((later, step) => apply(later, step, 0), today), next_number: 1 };
  const runs = new Map<string, number>();
  const taken = new Set<unknown>();
  for (const step of steps) {
    if ('set' in step) {
      series = apply(series, step, 1);
      continue;
    }
    if ('run' in step) {
      runs.set(step.run, step.next);
      continue;
    }
    const place = !step.isImported && typeof step.to === 'string' && placeOf(series, step.to);
    if (place) {
      const isOwn = !isDated(series.number_prefix);
      let position = isOwn ? series.next_number : (runs.get(place.run) ?? 1);
      while (taken.has(formatNumber({ ...series, number_prefix: place.run }, position))) position += 1;
      if (position === place.position && isOwn) series.next_number = position + 1;
      else if (position === place.position) runs.set(place.run, position + 1);
    }
    taken.delete(step.from);
    taken.add(step.to);
  }
  return { own: series.next_number, runs };
}

/** Where each series stands after all that the audit log says was numbered, and what people set it to. */
export async function replaySeries(context: Context, all: readonly Row<'series'>[]): Promise<Map<SeriesName, Reached>> {
  const steps = await stepsBySeries(context, all);
  const invoices = steps.get('invoice') ?? [];
  steps.set('invoice', [...(await unloggedInvoices(context, invoices)), ...invoices]);
  return new Map(all.map((series) => [series.name, replay(series, steps.get(series.name) ?? [])]));
}
