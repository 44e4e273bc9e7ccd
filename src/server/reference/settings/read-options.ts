import type { FileFields } from '../../../api/core/file-options.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { ReadOptions } from '../../../formats/table/columns.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Context } from '../../core/context.ts';
import { defaultCurrency, formatOf } from '../currencies/amounts.ts';

function mappingOf(typed: string): [header: string, key: string] {
  const at = typed.lastIndexOf('=');
  if (at < 1) throw invalidField('map', importRuleText.notMapping({ value: typed }));
  return [typed.slice(0, at).trim(), typed.slice(at + 1).trim()];
}

/** How to read a user's file: as the request says, and otherwise in the company's own formats. */
export async function readOptionsOf(context: Context, fields: FileFields): Promise<ReadOptions> {
  const { map = [], dateOrder, decimalMark } = fields;
  const currency = formatOf(await defaultCurrency(context));
  const formats = { ...currency, dateFormat: context.company.date_format };
  return { map: Object.fromEntries(map.map(mappingOf)), dateOrder, decimalMark, formats, currency };
}
