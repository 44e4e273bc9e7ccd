import type { ImportReport } from '../../src/api/areas/admin/imports.ts';
import { type ImportKind, isImportKind } from '../../src/domain/import-kinds.ts';
import { recordColumns } from '../../src/formats/table/record-columns/index.ts';
import { importScreenText as words } from '../../src/i18n/admin/import-screens.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { recordsPreview, templateOf } from '../../src/resources/admin/import-report.ts';
import { type Detail, details } from '../../src/resources/core/details.ts';
import { endpointOf, type Resource, type Stored } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import { wrongUsage } from '../core/failure.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { formatFlags, printTable, type Rows } from '../output/table.ts';
import { fileFlags, printPreview, sendFile, spendingFlag } from '../verbs/file-flags.ts';
import { filterFlags, readFilters } from '../verbs/filters.ts';
import { allPages } from '../verbs/list.ts';

function importVerb(kind: ImportKind): Verb {
  const keys = (isRequired: boolean): string =>
    Object.entries(recordColumns[kind])
      .flatMap(([key, { required, neededUnless }]) => (Boolean(required ?? neededUnless) === isRequired ? key : []))
      .join(', ');
  return {
    name: 'import',
    summary: words.importSummary,
    arguments: '[FILE]',
    flags: [
      { name: 'template', help: words.templateHelp },
      ...(kind === 'expense' ? [spendingFlag] : []),
      ...fileFlags,
    ],
    details: [words.importDetails({ required: keys(true), optional: keys(false) })],
    examples: [`${kind} import ${kind}s.xlsx --dry-run`, `${kind} import --template > ${kind}s.csv`],
    async run(context, flags, [path]) {
      if (flags.has('template')) {
        if (path !== undefined) throw wrongUsage(programText.exclusive({ one: '--template', other: 'FILE' }));
        return context.streams.write(templateOf(kind, context.t));
      }
      if (path === undefined) throw wrongUsage(programText.missingArgument({ name: 'FILE' }));
      const report = (await sendFile(context, flags, path, (input) =>
        context.client.invoke('imports.run', { kind, ...input }, callOptions(flags)),
      )) as ImportReport;
      if (flags.has('json')) printJson(context, report);
      await printPreview(context, flags, recordsPreview(kind, report, flags.has('dry-run')));
      noteNotices(context, report);
    },
  };
}

/** Prints every record that the list's filters select, oldest first, in the rows that its import reads. */
function detailVerb(resource: Resource, { name, label, columns, rowsOf }: Detail): Verb {
  return {
    name,
    summary: label,
    flags: [...filterFlags(resource), ...formatFlags.filter((flag) => flag.name !== 'json')],
    examples: [`${resource.noun} ${name} --from 2026-01 --csv > ${name}.csv`],
    async run(context, flags) {
      const input = { ...readFilters(resource, flags, await context.globals()), sort_by: 'id' };
      async function* pages(): AsyncGenerator<Rows> {
        for await (const page of allPages<Stored>(context, { endpoint: endpointOf(resource, 'list'), input })) {
          const rows: Rows[] = [];
          for (const { id } of page.rows) {
            context.progress(page.page * page.size + rows.length, page.total);
            rows.push(await rowsOf(context.client, id));
          }
          yield rows.flat();
        }
      }
      await printTable(context, flags, { title: resource.labels.many, columns, rows: pages() });
    },
  };
}

export function verbs(resource: Resource): Verb[] {
  const { noun } = resource;
  const detail = details[noun];
  return [...(detail ? [detailVerb(resource, detail)] : []), ...(isImportKind(noun) ? [importVerb(noun)] : [])];
}
