import type { DocumentKind } from '../../../domain/documents/kinds.ts';
import { positionIn } from '../../../domain/documents/numbering.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { checkText } from '../../../i18n/admin/check.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { storageOf } from '../../documents/storage.ts';
import { type Row, rulesOf } from '../../tables.ts';
import { columnsAgainst, type Figures } from './figures.ts';
import type { Findings } from './findings.ts';
import { replaySeries } from './series-replay.ts';

/** A series that went back by no one's choice would give a deleted draft's number again, or fill a gap out of order. */
export async function checkSeries(context: Context, findings: Findings): Promise<void> {
  const { store } = context;
  const reached = await replaySeries(context, await store.rows('series', {}));
  const atLeast = (row: { next_number: number }, least = 1): Figures =>
    columnsAgainst(row, { next_number: Math.max(row.next_number, least) });
  await findings.compare('series', () => (series) => atLeast(series, reached.get(series.name)?.own));
  await findings.compare('series_runs', () => async (run) => {
    const { name } = await store.get('series', run.series_id);
    return atLeast(run, reached.get(name)?.runs.get(run.number_prefix));
  });
}

type Numbered = Pick<Row<'invoices'>, 'number' | 'series_position'>;

/** Each run of a dated prefix counts by itself, and all other numbers together. */
async function numbersByRun({ store }: Context, kind: DocumentKind): Promise<Numbered[][]> {
  const { record, series } = storageOf(kind);
  const own = store.from('series').select('id').where('name', '=', series);
  const runs = await store.from('series_runs').select('number_prefix').where('series_id', 'in', own).execute();
  const numbered = store.from(record).select(['number', 'series_position']).where('series_position', 'is not', null);
  const runHolding = ({ number, series_position }: Numbered): string | undefined =>
    runs.find(({ number_prefix }) => positionIn(number_prefix, number) === series_position)?.number_prefix;
  return [...groupBy(await numbered.orderBy('series_position').execute(), runHolding).values()];
}

/** Where the numbers of invoices or credit notes skip. Those that stand outside the series are not counted. */
export async function findGaps(context: Context): Promise<Text[]> {
  const gaps: Text[] = [];
  for (const kind of ['invoice', 'credit-note'] as const) {
    const where = { company: context.company.name, noun: rulesOf(storageOf(kind).record).noun };
    for (const rows of await numbersByRun(context, kind)) {
      for (const [index, after] of rows.entries()) {
        const before = rows[index - 1];
        if (before && Number(after.series_position) > Number(before.series_position) + 1)
          gaps.push(checkText.gap({ ...where, before: before.number, after: after.number }));
      }
    }
  }
  return gaps;
}
