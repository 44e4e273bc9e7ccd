import type { Text } from '../../i18n/text.ts';
import { upkeepText } from '../../i18n/upkeep.ts';
import type { Context } from '../core/context.ts';
import { rulesOf } from '../db/tables/index.ts';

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
        upkeepText.gap({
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
