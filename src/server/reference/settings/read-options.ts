import type { FileFields } from '../../../api/core/file-options.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { Reading, ReadOptions } from '../../../formats/table/columns.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { defaultCurrency, formatOf } from '../currencies/amounts.ts';

function pairsOf(field: 'map' | 'words', typed: readonly string[] = []): Record<string, string> {
  const reason = field === 'map' ? importRuleText.notMapping : importRuleText.notWording;
  return Object.fromEntries(
    typed.map((value) => {
      const at = value.lastIndexOf('=');
      if (at < 1) throw invalidField(field, reason({ value }));
      return [value.slice(0, at).trim(), value.slice(at + 1).trim()];
    }),
  );
}

function readingOf({ map, words, dateOrder, decimalMark, spending }: FileFields): Reading {
  return { map: pairsOf('map', map), words: pairsOf('words', words), dateOrder, decimalMark, spending };
}

/** How to read a user's file: as the request says, and otherwise in the company's own formats. */
export async function readOptionsOf(
  context: Context,
  fields: FileFields,
  expected?: Row<'currencies'>,
): Promise<ReadOptions> {
  const home = await defaultCurrency(context);
  const first = expected ?? home;
  const others = (await context.store.rows('currencies', {})).filter(({ id }) => id !== first.id);
  const formats = { ...formatOf(home), dateFormat: context.company.date_format };
  return { ...readingOf(fields), formats, currencies: [first, ...others] };
}
