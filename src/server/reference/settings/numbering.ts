import type { Day, Month } from '../../../domain/calendar.ts';
import { placeOf, prefixOn, type SeriesName } from '../../../domain/documents/numbering.ts';
import { numberingText } from '../../../i18n/reference/numbering.ts';
import type { Context } from '../../core/context.ts';
import { taken } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { isTaken, moveOn, nextFree, type Run, runIn } from './runs.ts';

export async function seriesOf({ store }: Context, name: SeriesName): Promise<Row<'series'>> {
  const [series] = await store.rows('series', { name });
  if (!series) throw new Error(`Company ${store.scope.companyId} has no ${name} series`);
  return series;
}

export function runOn(context: Context, series: Row<'series'>, date: Day | Month): Promise<Run> {
  return runIn(context, series, prefixOn(series.number_prefix, date));
}

export interface TakenNumber {
  readonly number: string;
  /** Its place in its run; null for a typed number that stands outside the series. */
  readonly position: number | null;
}

/** The typed number if it is free, or else with none typed the next one of that date. Writes take turns, so two never collide. */
export async function takeNumber(
  context: Context,
  name: SeriesName,
  date: Day | Month,
  typed?: string,
  field = 'number',
): Promise<TakenNumber> {
  const series = await seriesOf(context, name);
  if (typed && (await isTaken(context, name, typed))) throw taken(field, typed);
  const place = typed ? placeOf(series, typed) : undefined;
  if (typed && !place) return { number: typed, position: null };
  const run = await (place ? runIn(context, series, place.run) : runOn(context, series, date));
  const next = await nextFree(context, run);
  const { position } = place ?? next;
  await moveOn(context, run, position === next.position ? position + 1 : run.next_number);
  if (typed && name === 'invoice' && position > next.position)
    context.notify('number-jump', numberingText.jump({ expected: next.number, number: typed }));
  return { number: typed || next.number, position };
}

/** The number of a record that is being saved: it keeps the one that it has unless another is typed. */
export async function numberFor(
  context: Context,
  name: SeriesName,
  typed: string | undefined,
  current: string | undefined,
  date: Day | Month = context.today,
): Promise<string> {
  if (current !== undefined && (!typed || typed === current)) return current;
  return (await takeNumber(context, name, date, typed)).number;
}
