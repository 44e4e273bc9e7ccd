import { basename } from 'node:path';
import { watchProgress } from '../../src/api/core/progress.ts';
import type { Upload } from '../../src/api/core/shapes.ts';
import { readLocalFile } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { dateOrders, decimalMarks, spendingSigns } from '../../src/formats/table/columns.ts';
import { importScreenText as words } from '../../src/i18n/admin/import-screens.ts';
import type { Preview } from '../../src/resources/admin/import-report.ts';
import type { Context } from '../core/context.ts';
import { type Flag, Flags } from '../core/flags.ts';
import { keepHeapSmall } from '../core/small-heap.ts';
import { printTable } from '../output/table.ts';
import { writeFlags } from './batch.ts';

export const dryRunFlag: Flag = { name: 'dry-run', help: words.dryRunHelp };

export const spendingFlag: Flag = { name: 'spending', value: 'SIGN', choices: spendingSigns, help: words.spendingHelp };

/** What every import takes. */
export const fileFlags: readonly Flag[] = [
  dryRunFlag,
  { name: 'map', value: 'HEADER=COLUMN', repeats: true, help: words.mapHelp },
  { name: 'word', value: 'WORD=MEANING', field: 'words', repeats: true, help: words.wordHelp },
  { name: 'date-order', value: 'ORDER', choices: dateOrders, help: words.dateOrderHelp },
  { name: 'decimal-mark', value: 'MARK', choices: decimalMarks, help: words.decimalMarkHelp },
  ...writeFlags,
];

interface FileInput {
  readonly file: Upload;
  readonly dryRun: boolean;
  readonly map: readonly string[];
  readonly words: readonly string[] | undefined;
  readonly spending: string | undefined;
  readonly dateOrder: string | undefined;
  readonly decimalMark: string | undefined;
}

export function withProgress<T>(context: Context, call: () => Promise<T>): Promise<T> {
  return watchProgress(({ done, total }) => context.progress(done, total), call);
}

/** Reads the file and has `send` import it, with its progress on a terminal. */
export async function sendFile<T>(
  context: Context,
  flags: Flags,
  path: string,
  send: (input: FileInput) => Promise<T>,
): Promise<T> {
  await keepHeapSmall();
  context.streams.progress(oneLine(context.t(words.reading({ name: basename(path) }))));
  const input = {
    file: await readLocalFile(path),
    dryRun: flags.has('dry-run'),
    map: flags.list('map'),
    words: flags.has('word') ? flags.list('word') : undefined,
    spending: flags.text('spending'),
    dateOrder: flags.text('date-order'),
    decimalMark: flags.text('decimal-mark'),
  };
  return withProgress(context, () => send(input));
}

/** A dry run also prints the first rows, as they were understood. */
export async function printPreview(context: Context, flags: Flags, { summary, columns, rows }: Preview): Promise<void> {
  const isDryRun = flags.has('dry-run');
  if (isDryRun && !flags.has('json')) await printTable(context, new Flags(), { title: summary, columns, rows });
  context.note(summary);
  if (isDryRun) context.note(words.nothingKept);
}
