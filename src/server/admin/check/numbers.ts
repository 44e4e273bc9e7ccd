import { checkText } from '../../../i18n/admin/check.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { rulesOf } from '../../tables.ts';
import { columnsAgainst } from './figures.ts';
import type { Findings } from './findings.ts';
import { replaySeries } from './series-replay.ts';

/** A series that went back by no one's choice would give a deleted draft's number again, or fill a gap out of order. */
export async function checkSeries(context: Context, findings: Findings): Promise<void> {
  await findings.compare('series', async (all) => {
    const reached = await replaySeries(context, all);
    return (series) =>
      columnsAgainst(series, { next_number: Math.max(series.next_number, reached.get(series.name) ?? 1) });
  });
}

/** Where the numbers of invoices or credit notes skip. Those that stand outside the series are not counted. */
export async function findGaps({ store, company }: Context): Promise<Text[]> {
  const gaps: Text[] = [];
  for (const table of ['invoices', 'credit_notes'] as const) {
    const numbered = store.from(table).select(['number', 'series_position']).where('series_position', 'is not', null);
    const rows = await numbered.orderBy('series_position').execute();
    for (const [index, after] of rows.entries()) {
      const before = rows[index - 1];
      if (!before || Number(after.series_position) <= Number(before.series_position) + 1) continue;
      gaps.push(
        checkText.gap({
          company: company.name,
          noun: rulesOf(table).noun,
          before: before.number,
          after: after.number,
        }),
      );
    }
  }
  return gaps;
}
