import type { FileFields } from '../../api/core/file-options.ts';
import { type EndpointName, loadEndpoint } from '../../api/index.ts';
import { forbidden, invalidField } from '../../domain/problem.ts';
import type { ReadOptions } from '../../formats/table/columns.ts';
import { importRuleText } from '../../i18n/admin/import-rules.ts';
import { sessionText } from '../../i18n/people/session.ts';
import { defaultCurrency, formatOf } from '../reference/currencies/amounts.ts';
import type { Context } from './context.ts';
import type { Steps } from './handler.ts';

/** What is done on a user's behalf takes the permission of the call that would do it by hand. */
export async function demandPermission(context: Context, name: EndpointName): Promise<void> {
  if (await context.may(name)) return;
  throw forbidden(sessionText.lacksPermission({ route: (await loadEndpoint(name)).route }));
}

function mappingOf(typed: string): [header: string, key: string] {
  const at = typed.lastIndexOf('=');
  if (at < 1) throw invalidField('map', importRuleText.notMapping({ value: typed }));
  return [typed.slice(0, at).trim(), typed.slice(at + 1).trim()];
}

export async function readOptionsOf(context: Context, fields: FileFields): Promise<ReadOptions> {
  const { map = [], dateOrder, decimalMark } = fields;
  const currency = formatOf(await defaultCurrency(context));
  const formats = { ...currency, dateFormat: context.company.date_format };
  return { map: Object.fromEntries(map.map(mappingOf)), dateOrder, decimalMark, formats, currency };
}

/** A dry run does the real work and rolls it back, so that it finds all that the real one would. */
export async function commitUnless<T>(
  isDryRun: boolean | undefined,
  steps: Steps,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  if (!isDryRun) return steps.commit(work);
  const rollback = new Error('A dry run keeps nothing');
  let result: T | undefined;
  try {
    await steps.write(async (context) => {
      result = await work(context);
      throw rollback;
    });
  } catch (error) {
    if (error !== rollback) throw error;
  }
  return result as T;
}
