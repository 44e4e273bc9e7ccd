import { formatNumber, isDated, positionIn, runOf, type SeriesName } from '../../../domain/documents/numbering.ts';
import { numberingText } from '../../../i18n/reference/numbering.ts';
import type { Context } from '../../core/context.ts';
import { runOn, seriesOf } from './numbering.ts';
import { moveOn, runIn, setCounter } from './runs.ts';

/** Numbers that another tool gave move a series past the highest that it could have given itself. */
export async function moveSeriesPast(context: Context, name: SeriesName, numbers: Iterable<string>): Promise<void> {
  const series = await seriesOf(context, name);
  const highest = new Map<string, number>();
  for (const number of numbers) {
    const prefix = runOf(series.number_prefix, number);
    const position = prefix === undefined ? undefined : positionIn(prefix, number);
    if (prefix !== undefined && position) highest.set(prefix, Math.max(position, highest.get(prefix) ?? 0));
  }
  for (const [prefix, position] of highest) {
    const run = await runIn(context, series, prefix);
    const next_number = position + 1;
    if (run.next_number >= next_number) continue;
    if (isDated(series.number_prefix)) await setCounter(context, run, next_number);
    else await context.store.update('series', series, { next_number });
    context.notify('series-moved', numberingText.moved({ next: formatNumber(run, next_number) }));
  }
}

/** Gives today's next numbers that are not `held`, without a query for each. `finish` stores how far it came. */
export async function numberGiver(
  context: Context,
  name: SeriesName,
  held: ReadonlySet<string>,
): Promise<{ next(): string; finish(): Promise<void> }> {
  const run = await runOn(context, await seriesOf(context, name), context.today);
  let position = run.next_number;
  return {
    next() {
      while (held.has(formatNumber(run, position))) position += 1;
      return formatNumber(run, position++);
    },
    finish: async () => (position > run.next_number ? moveOn(context, run, position) : undefined),
  };
}
