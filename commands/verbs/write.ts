import type { CallOptions } from '../../src/client/client.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { joined, type Text } from '../../src/i18n/text.ts';
import { duplicateOf } from '../../src/resources/core/duplicate.ts';
import { type Field, flagOf, type Values } from '../../src/resources/core/field.ts';
import { endpointOf, type Resource, type Stored } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { callOptions, printJson } from '../output/json.ts';
import { changedNothing, noteNotices, summarise } from '../output/outcome.ts';
import { attachFiles, changesParts, removalFlags, removeParts } from './attachments.ts';
import { forEachTarget, readTargets, writeFlags } from './batch.ts';
import { bodyFlags, dataFlag, isFileField, readBody } from './body.ts';

export interface Draft {
  readonly verb: 'create' | 'update' | 'duplicate';
  readonly body: Values;
  /** The record that is being changed or copied. */
  readonly original: Values | undefined;
}

/** What a noun takes beyond its declared fields. */
export interface Extension {
  readonly flags: readonly Flag[];
  readonly details?: readonly Text[];
  /** The flags of an example `update`. */
  readonly updateExample?: string;
  /** Answers the body to send. */
  complete(context: Context, flags: Flags, draft: Draft): Promise<Values>;
}

async function readRecord({ client }: Context, resource: Resource, id: string): Promise<Stored & Values> {
  return (await client.invoke(endpointOf(resource, 'get'), { ...resource.scope, id })) as Stored & Values;
}

/** Tells the person what was written, and a pipe its id. With `--json`, the caller prints the answer instead. */
export async function announce(
  context: Context,
  flags: Flags,
  resource: Resource,
  record: Stored,
  done: Text,
): Promise<void> {
  if (flags.has('json')) return;
  if (!changedNothing(record)) context.note(joined([done, summarise(resource, record, await context.formats())], ' '));
  if (!context.streams.terminal) context.print(String(record.id));
}

async function save(
  context: Context,
  flags: Flags,
  { resource, extension, draft, id }: { resource: Resource; extension?: Extension; draft: Draft; id?: string },
  options: CallOptions,
): Promise<Stored> {
  const completed = extension ? await extension.complete(context, flags, draft) : draft.body;
  const body = await attachFiles(context, flags, resource.fields, completed, options);
  const endpoint = endpointOf(resource, id === undefined ? 'create' : 'update');
  const input = { ...body, ...resource.scope, ...(id !== undefined && { id }) };
  const record = (await context.client.invoke(endpoint, input, options)) as Stored;
  await announce(context, flags, resource, record, id === undefined ? verbText.created : verbText.updated);
  noteNotices(context, record);
  return record;
}

function createVerb(resource: Resource, extension?: Extension): Verb {
  const { noun, fields } = resource;
  return {
    name: 'create',
    summary: verbText.create,
    flags: [...bodyFlags(fields), ...(extension?.flags ?? []), dataFlag, ...writeFlags],
    details: [verbText.aboutDefaults, ...(extension?.details ?? [])],
    examples: [`${noun} create ${resource.example}`, `${noun} create --data ${noun}.json --json`],
    async run(context, flags) {
      const draft: Draft = { verb: 'create', body: await readBody(context, flags, fields), original: undefined };
      const record = await save(context, flags, { resource, extension, draft }, callOptions(flags));
      if (flags.has('json')) printJson(context, record);
    },
  };
}

function exampleChange(fields: readonly Field[]): string {
  if (fields.some(({ name }) => name === 'notes')) return "--notes 'Agreed by phone'";
  const field = fields.find(({ kind }) => kind === 'text' || kind === 'long-text');
  return field ? `--${flagOf(field)} TEXT` : '--data changes.json';
}

function updateVerb(resource: Resource, extension?: Extension): Verb {
  const { noun } = resource;
  const fields = resource.fields.filter((field) => field.readOnlyOnUpdate !== true);
  const change = extension?.updateExample ?? exampleChange(fields);
  const lines = fields.flatMap((field) => {
    if (field.kind !== 'lines') return [];
    return (field.deletions ? verbText.aboutMergedLines : verbText.aboutReplacedLines)({ flag: flagOf(field) });
  });
  const indirect = [
    ...fields.filter(isFileField).map(flagOf),
    ...[...removalFlags(fields), ...(extension?.flags ?? [])].map(({ name }) => name),
  ];
  return {
    name: 'update',
    summary: verbText.update,
    arguments: '<ID...>',
    flags: [...bodyFlags(fields), ...removalFlags(fields), ...(extension?.flags ?? []), dataFlag, ...writeFlags],
    details: [verbText.aboutUpdate, ...lines, ...(extension?.details ?? [])],
    examples: [`${noun} update 1 ${change}`],
    async run(context, flags, args) {
      const targets = await readTargets(context, args);
      const typed = await readBody(context, flags, fields);
      if (Object.keys(typed).length === 0 && !indirect.some((name) => flags.has(name)))
        throw wrongUsage(verbText.nothingToChange);
      const needsOriginal = changesParts(fields, flags) || extension?.flags.some(({ name }) => flags.has(name));
      await forEachTarget(context, flags, targets, async (id, options) => {
        const original = needsOriginal ? await readRecord(context, resource, id) : undefined;
        // What was merged into the record as it was read must not undo a change made since.
        const version = options.idempotencyKey ? {} : { version: original?.version };
        const body = original ? removeParts(fields, flags, { ...version, ...typed }, original) : typed;
        return save(context, flags, { resource, extension, id, draft: { verb: 'update', body, original } }, options);
      });
    },
  };
}

function duplicateVerb(resource: Resource, extension?: Extension): Verb {
  const { noun, fields } = resource;
  const own = fields.filter((field) => field.notDuplicated && field.required && field.kind === 'text');
  return {
    name: 'duplicate',
    summary: verbText.duplicate,
    arguments: '<ID...>',
    flags: [...bodyFlags(fields), ...(extension?.flags ?? []), dataFlag, ...writeFlags],
    details: extension?.details,
    examples: [`${noun} duplicate 1${own.map((field) => ` --${flagOf(field)} TEXT`).join('')}`],
    async run(context, flags, args) {
      const targets = await readTargets(context, args);
      const typed = await readBody(context, flags, fields);
      await forEachTarget(context, flags, targets, async (id, options) => {
        const original = await readRecord(context, resource, id);
        const copied = duplicateOf(resource, original, fields);
        const draft: Draft = { verb: 'duplicate', body: { ...copied, ...typed }, original };
        return save(context, flags, { resource, extension, draft }, options);
      });
    },
  };
}

export function writeVerbs(resource: Resource, extension?: Extension): Verb[] {
  return [createVerb(resource, extension), updateVerb(resource, extension), duplicateVerb(resource, extension)];
}
