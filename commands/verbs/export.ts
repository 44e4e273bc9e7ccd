import type { Download } from '../../src/api/core/shapes.ts';
import { saveDownload } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { type Action, endpointOf, keyOf, type Resource, type Stored } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { noteNotices } from '../output/outcome.ts';
import { forEachTarget, readTargets, type Targets } from './batch.ts';
import { bodyFlags, readBody } from './body.ts';
import { filterFlags, readFilters } from './filters.ts';
import { allPages } from './list.ts';

export const outFlag: Flag = { name: 'out', value: 'DIR', help: verbText.outHelp };
const allFlag: Flag = { name: 'all', help: verbText.exportAllHelp };

/** The records that are named, or else all those that the list's filters select. */
async function selectTargets(
  context: Context,
  flags: Flags,
  resource: Resource,
  args: readonly string[],
): Promise<Targets> {
  const filter = [...filterFlags(resource), allFlag].find(
    ({ name }) => flags.has(name) || flags.toggle(name) === false,
  );
  if (args.length > 0 && filter) throw wrongUsage(programText.exclusive({ one: 'ID', other: `--${filter.name}` }));
  if (args.length > 0) return readTargets(context, args);
  if (!filter) throw wrongUsage(verbText.nothingSelected);
  const input = { ...readFilters(resource, flags, await context.globals()), sort_by: 'id', sort_dir: 'ASC' };
  const ids: string[] = [];
  for await (const { rows } of allPages<Stored>(context, { endpoint: endpointOf(resource, 'list'), input }))
    ids.push(...rows.map((row) => String(keyOf(row))));
  if (ids.length === 0 && context.streams.terminal) context.note(verbText.nothingFound);
  return { ids, isBatch: true };
}

/** An action that answers a file. */
export function exportVerb(resource: Resource, action: Action<Stored>): Verb {
  const { idField = 'id' } = action;
  const fields = action.variants?.flatMap((variant) => variant.fields) ?? action.fields ?? [];
  return {
    name: action.name,
    summary: action.label,
    arguments: '[ID...]',
    flags: [
      outFlag,
      ...bodyFlags(fields),
      ...filterFlags(resource),
      allFlag,
      { name: 'json', help: verbText.pathsJsonHelp },
    ],
    details: [verbText.aboutExport],
    examples: [action.example],
    async run(context, flags, args) {
      const targets = await selectTargets(context, flags, resource, args);
      const body = await readBody(context, flags, fields);
      await forEachTarget(context, flags, targets, async (id) => {
        const download = (await context.client.invoke(action.endpoint, { ...body, [idField]: id })) as Download;
        const path = await saveDownload(download, flags.text(outFlag.name) ?? '.');
        if (!flags.has('json')) context.print(oneLine(path));
        noteNotices(context, download);
        return { path, fileName: download.fileName, contentType: download.contentType };
      });
    },
  };
}
