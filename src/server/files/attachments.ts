import type { Attachment, Download } from '../../api/core/shapes.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { invalidField, notFound } from '../../domain/problem.ts';
import { nounText } from '../../i18n/core/nouns.ts';
import { recordText } from '../../i18n/core/records.ts';
import { fileRuleText } from '../../i18n/files/uploads.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../tables.ts';
import { readableFile } from './access.ts';

interface FileSlot {
  readonly field?: string;
  readonly current?: string | null | undefined;
  readonly image?: boolean;
}

/** The column for a one-file field: undefined keeps it, null clears it. Nobody attaches a file that they cannot read. */
export async function fileFor(
  context: Context,
  name: string | undefined,
  { field = 'attachment', current, image }: FileSlot,
): Promise<string | null | undefined> {
  if (name === undefined || name === current) return undefined;
  if (name === '') return null;
  const file = await readableFile(context, name);
  const missing = recordText.notFound({ noun: nounText.file, key: oneLine(name) });
  if (!file) throw notFound(missing, { [field]: missing });
  if (image && !file.type.startsWith('image/')) throw invalidField(field, fileRuleText.notImage);
  if (file.unused_since !== null) await context.store.derive('files', file, { unused_since: null });
  return name;
}

type Holder =
  readonly ['invoice_id', 'invoices', Row<'invoices'>] | readonly ['agreement_id', 'agreements', Row<'agreements'>];

export async function attachmentsOf({ store }: Context, column: Holder[0], id: number): Promise<Attachment[]> {
  const held = await store.parts('attachments', column, id);
  if (held.length === 0) return [];
  const names = held.map(({ file_name }) => file_name);
  const files = await store
    .from('files')
    .select(['id', 'name', 'original_name as originalFilename', 'type', 'size'])
    .where('name', 'in', names)
    .execute();
  return files.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

export async function setAttachments(context: Context, holder: Holder, names: readonly string[]): Promise<void> {
  const held = (await context.store.parts('attachments', holder[0], holder[2].id)).map(({ file_name }) => file_name);
  const wanted = [...new Set(names)];
  for (const name of wanted.filter((candidate) => !held.includes(candidate)))
    await fileFor(context, name, { field: 'attachments' });
  await context.store.replaceParts(
    'attachments',
    holder,
    wanted.map((file_name) => ({ file_name })),
  );
}

export async function contentsOf({ store }: Context, name: string): Promise<Buffer> {
  const found = store
    .from('file_contents')
    .innerJoin('files', 'files.id', 'file_id')
    .select('bytes')
    .where('files.name', '=', name);
  return (await found.executeTakeFirstOrThrow()).bytes;
}

export async function storedFile(context: Context, name: string): Promise<Row<'files'>> {
  return context.store.from('files').selectAll().where('name', '=', name).executeTakeFirstOrThrow();
}

export async function downloadOf(context: Context, file: Row<'files'>): Promise<Download> {
  return { fileName: file.original_name, contentType: file.type, bytes: await contentsOf(context, file.name) };
}
