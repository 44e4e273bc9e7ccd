import type { Attachment } from '../../src/api/core/shapes.ts';
import type { CallOptions } from '../../src/client/client.ts';
import { uploadFile } from '../../src/client/files.ts';
import { invalidField, notFound } from '../../src/domain/problem.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { type Field, flagOf, type Values } from '../../src/resources/core/field.ts';
import type { Context } from '../core/context.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { isFileField } from './body.ts';

/** A line or an attachment of a stored record. */
type Part = Pick<Attachment, 'id' | 'name'> & { readonly originalFilename?: string };

/** The flag that takes a line or an attachment off a record, for the fields that keep what they are not sent. */
function removalFlag(field: Field): Flag | undefined {
  if (field.kind === 'attachments') return { name: 'detach', value: 'NAME', repeats: true, help: verbText.detachHelp };
  if (field.kind !== 'lines' || !field.deletions) return undefined;
  const help = verbText.removeLineHelp;
  return { name: `remove-${flagOf(field)}`, value: 'NAME', repeats: true, field: field.deletions, help };
}

export function removalFlags(fields: readonly Field[]): Flag[] {
  return fields.flatMap((field) => removalFlag(field) ?? []);
}

function partsOf(values: Values | undefined, field: Field): Part[] {
  const parts = values?.[field.name];
  return Array.isArray(parts) ? parts : [];
}

function findPart(parts: readonly Part[], typed: string, flag: Flag): Part {
  const nameOf = (part: Part): string => part.originalFilename ?? part.name;
  const found = parts.filter((part) => (/^\d+$/.test(typed) ? String(part.id) : nameOf(part)) === typed);
  const listed = (candidates: readonly Part[]): string =>
    candidates.map((part) => `${part.id} (${nameOf(part)})`).join(', ');
  if (found.length > 1)
    throw invalidField(`--${flag.name}`, verbText.ambiguousPart({ typed, candidates: listed(found) }));
  if (!found[0]) throw notFound(verbText.noSuchPart({ typed, candidates: listed(parts) || '—' }));
  return found[0];
}

/** Whether the flags add to or take from a list of the stored record, which must then be read first. */
export function changesParts(fields: readonly Field[], flags: Flags): boolean {
  const attaches = fields.some((field) => field.kind === 'attachments' && flags.has(flagOf(field)));
  return attaches || removalFlags(fields).some(({ name }) => flags.has(name));
}

/** An update's body with the removals that were asked for, and with the attachments that must not be lost. */
export function removeParts(fields: readonly Field[], flags: Flags, body: Values, stored: Values): Values {
  const changes = fields.flatMap((field) => {
    const flag = removalFlag(field);
    if (!flag || !(flags.has(flag.name) || flags.has(flagOf(field)))) return [];
    const parts = partsOf(stored, field);
    const removed = flags.list(flag.name).map((typed) => findPart(parts, typed, flag));
    if ('deletions' in field && field.deletions)
      return removed.length > 0 ? [[field.deletions, removed.map(({ id }) => id)]] : [];
    return [[field.name, body[field.name] ?? parts.filter((part) => !removed.includes(part))]];
  });
  return { ...body, ...Object.fromEntries(changes) };
}

/** Uploads the files that the flags name, and answers the body with them in it. An empty path removes a single file. */
export async function attachFiles(
  { client }: Context,
  flags: Flags,
  fields: readonly Field[],
  body: Values,
  { idempotencyKey }: CallOptions,
): Promise<Values> {
  const values = { ...body };
  for (const field of fields.filter(isFileField)) {
    const upload = async (path: string, index: number): Promise<string> => {
      // A repeat must get the same stored names, or its body would differ from the first one.
      const options = { idempotencyKey: idempotencyKey && `${idempotencyKey}:${field.name}:${index}` };
      return (await uploadFile(client, path, field.kind === 'image' ? 'image' : 'file', options)).fileName;
    };
    const path = flags.text(flagOf(field));
    if (path !== undefined) values[field.name] = path === '' ? null : await upload(path, 0);
    for (const [index, each] of flags.list(flagOf(field)).entries())
      values[field.name] = [...partsOf(values, field), await upload(each, index)];
  }
  return values;
}
