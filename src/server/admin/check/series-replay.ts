import { type SqlBool, sql } from 'kysely';
import { formatNumber, type Series, type SeriesName } from '../../../domain/documents/numbering.ts';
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

/** A record got a number, changed it or gave it up; or else a person set the series. */
type Step =
  | { readonly id: number; readonly from: unknown; readonly to: unknown; readonly isImported: boolean }
  | { readonly set: Entry['changes'] };

async function stepsBySeries(context: Context, all: readonly Row<'series'>[]): Promise<Map<unknown, Step[]>> {
  const steps = new Map<unknown, Step[]>(all.map(({ name }) => [name, []]));
  const kinds = new Map<number, unknown>();
  const tables = ['series', ...(Object.keys(numbered) as NumberedTable[])] as const;
  for await (const { table_name, record_id: id, changes } of entriesChanging(context, tables, [
    'number',
    ...settings,
  ])) {
    if (table_name === 'series') {
      steps.get(all.find((series) => series.id === id)?.name)?.push({ set: changes });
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
function replay(today: Series, steps: readonly Step[]): number {
  const apply = (series: Series, { set }: { set: Entry['changes'] }, side: 0 | 1): Series => ({
    ...series,
    ...Object.fromEntries(settings.flatMap((column) => (set[column] ? [[column, set[column][side]]] : []))),
  });
  const changes = steps.filter((step) => 'set' in step);
  let series = { ...changes.reduceRight((later, step) => apply(later, step, 0), today), next_number: 1 };
  const taken = new Set<unknown>();
  for (const step of steps) {
    if ('set' in step) {
      series = apply(series, step, 1);
      continue;
    }
    let position = series.next_number;
    while (!step.isImported && taken.has(formatNumber(series, position))) position += 1;
    if (!step.isImported && step.to === formatNumber(series, position)) series.next_number = position + 1;
    taken.delete(step.from);
    taken.add(step.to);
  }
  return series.next_number;
}

/** Where each series stands after all that the audit log says was numbered, and what people set it to. */
export async function replaySeries(context: Context, all: readonly Row<'series'>[]): Promise<Map<SeriesName, number>> {
  const steps = await stepsBySeries(context, all);
  const invoices = steps.get('invoice') ?? [];
  steps.set('invoice', [...(await unloggedInvoices(context, invoices)), ...invoices]);
  return new Map(all.map((series) => [series.name, replay(series, steps.get(series.name) ?? [])]));
}
