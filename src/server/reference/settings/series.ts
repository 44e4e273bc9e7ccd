import type { Output, Parsed } from '../../../api/index.ts';
import { isDated, prefixFault, runOf, type SeriesName } from '../../../domain/documents/numbering.ts';
import { invalidField } from '../../../domain/problem.ts';
import { numberingText } from '../../../i18n/reference/numbering.ts';
import type { Context } from '../../core/context.ts';
import { checkVersion } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { runOn, seriesOf } from './numbering.ts';
import { nextFree, type Run, runIn, setCounter } from './runs.ts';

type Numbering = Output<'settings.agreement'>;
export type Supposing = Parsed<'settings.agreement'>;

/** From `F2026-` to `F{YYYY}-`, the year's run goes on where the series stood. */
function becomesRun(stored: Row<'series'>, prefix: string): boolean {
  const old = stored.number_prefix;
  return isDated(prefix) && !isDated(old) && runOf(prefix, old) === old;
}

/** The run of a day, if the series had this prefix. */
async function runUnder(context: Context, stored: Row<'series'>, supposing: Supposing): Promise<Run> {
  const { number_prefix = stored.number_prefix, date = context.today } = supposing;
  const run = await runOn(context, { ...stored, number_prefix }, date);
  const goesOn = becomesRun(stored, number_prefix) && run.number_prefix === stored.number_prefix;
  return goesOn ? { ...run, next_number: stored.next_number } : run;
}

export async function numbering(context: Context, name: SeriesName, supposing: Supposing = {}): Promise<Numbering> {
  const run = await runUnder(context, await seriesOf(context, name), supposing);
  const { version, number_prefix, number_digit } = run.series;
  const next = (await nextFree(context, run)).number;
  return { version, number_prefix, number_digit, next_number: run.next_number, next };
}

/** From `F{YYYY}-` back to `F2026-`, the series goes on where that run stood. */
async function resumed({ store }: Context, stored: Row<'series'>, number_prefix: string): Promise<number | undefined> {
  if (!isDated(stored.number_prefix)) return undefined;
  const [counter] = await store.rows('series_runs', { series_id: stored.id, number_prefix });
  return counter?.next_number;
}

async function warnOfJump(context: Context, before: Run, next_number: number): Promise<void> {
  const expected = await nextFree(context, before);
  if (next_number <= expected.position) return;
  const { number } = await nextFree(context, { ...before, next_number });
  context.notify('number-jump', numberingText.jump({ expected: expected.number, number }));
}

/** The series' version stands for its whole group of settings. Under a dated prefix, `next_number` is of today's run. */
export async function updateNumbering(
  context: Context,
  name: SeriesName,
  input: Parsed<'settings.updateAgreement'>,
  { isGapless = false } = {},
): Promise<Numbering> {
  const stored = await seriesOf(context, name);
  const { number_prefix = stored.number_prefix, number_digit = stored.number_digit, next_number } = input;
  checkVersion(stored, input.version);
  const fault = number_prefix === stored.number_prefix ? undefined : prefixFault(number_prefix);
  if (fault) throw invalidField('number_prefix', fault);
  const own = isDated(number_prefix) ? undefined : await resumed(context, stored, number_prefix);
  if (isGapless && next_number) {
    const before = { ...stored, number_digit, next_number: own ?? stored.next_number };
    await warnOfJump(context, await runUnder(context, before, { number_prefix }), next_number);
  }
  const series = await context.store.update('series', stored, {
    number_prefix,
    number_digit,
    next_number: isDated(number_prefix) ? undefined : (next_number ?? own),
  });
  if (becomesRun(stored, number_prefix))
    await setCounter(context, await runIn(context, series, stored.number_prefix), stored.next_number);
  const run = await runOn(context, series, context.today);
  if (next_number && next_number !== run.next_number) await setCounter(context, run, next_number);
  return numbering(context, name);
}
