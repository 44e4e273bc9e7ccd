import type { Globals } from '../../src/api/areas/people/session.ts';
import { isRecord } from '../../src/api/core/scalars.ts';
import { readLocalFile } from '../../src/client/files.ts';
import { limits } from '../../src/domain/limits.ts';
import { inField, invalid, invalidField } from '../../src/domain/problem.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { type Field, flagOf, type Values } from '../../src/resources/core/field.ts';
import type { Context } from '../core/context.ts';
import { type Flag, type Flags, isSameName } from '../core/flags.ts';
import { passwordStdinFlag, readPassword, readStdin } from '../core/prompt.ts';
import { fieldFlag, isBareSwitch } from './field-flags.ts';
import { withoutUndefined } from './filters.ts';
import { parseValue } from './typed.ts';

type Lines = Extract<Field, { kind: 'lines' }>;

export const dataFlag: Flag = { name: 'data', value: 'FILE', help: verbText.dataHelp };

export function isFileField({ kind }: Field): boolean {
  return kind === 'image' || kind === 'attachment' || kind === 'attachments';
}

export function bodyFlags(fields: readonly Field[]): Flag[] {
  const plain = fields.filter(({ kind }) => kind !== 'password');
  return [...plain.map(fieldFlag), ...(plain.length < fields.length ? [passwordStdinFlag] : [])];
}

/** The JSON object that `--data` names: a file, `-` for stdin, or the object itself. */
export async function readData(context: Context, flags: Flags): Promise<Values> {
  const source = flags.text(dataFlag.name);
  if (source === undefined) return {};
  let json = source;
  if (source === '-') json = await readStdin(context);
  else if (!source.startsWith('{'))
    json = new TextDecoder().decode((await readLocalFile(source, limits.bodyBytes)).bytes);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw invalidField('--data', verbText.notJson({ reason: (error as SyntaxError).message }));
  }
  if (!isRecord(data)) throw invalidField('--data', verbText.notJsonObject);
  return data;
}

/** `name=Audit;price=900`, where `\;` is a semicolon. */
function splitPairs(typed: string): [key: string, value: string][] {
  const parts = typed.split(/(?<!\\);/).filter((part) => part.trim() !== '');
  return parts.map((part) => {
    const equals = part.indexOf('=');
    if (equals < 0) throw invalid(verbText.notPair({ part: part.trim() }));
    return [
      part.slice(0, equals).trim(),
      part
        .slice(equals + 1)
        .replaceAll('\\;', ';')
        .trim(),
    ];
  });
}

function parseLine(lines: Lines, index: number, typed: string, globals: Globals): Values {
  const path = `${lines.name}.${index}`;
  const pairs = inField(path, () => splitPairs(typed)).map(([key, value]) => {
    if (key === 'id' && lines.deletions) return [key, value];
    const field = lines.fields.find(
      (candidate) => isSameName(flagOf(candidate), key) || isSameName(candidate.name, key),
    );
    if (!field) throw invalidField(path, verbText.unknownKey({ key, keys: lines.fields.map(flagOf).join(', ') }));
    return [field.name, inField(`${path}.${field.name}`, () => parseValue(field, value, globals))];
  });
  return Object.fromEntries(pairs);
}

function readField(field: Field, flags: Flags, globals: Globals): unknown {
  const name = flagOf(field);
  if (isBareSwitch(field)) return flags.toggle(name);
  if (field.isList) return flags.has(name) ? flags.list(name).join() : undefined;
  if (field.kind !== 'lines') return flags.parsed(name, (typed) => parseValue(field, typed, globals));
  return flags.has(name) ? flags.list(name).map((typed, index) => parseLine(field, index, typed, globals)) : undefined;
}

/** `--data` with the fields' flags over it. Files are left to `attachFiles`, so that a typing slip uploads nothing. */
export async function readBody(context: Context, flags: Flags, fields: readonly Field[]): Promise<Values> {
  const globals = await context.globals();
  const passwords = fields.filter(({ kind }) => kind === 'password');
  const typed = fields
    .filter((field) => field.kind !== 'password' && !isFileField(field))
    .map((field) => [field.name, readField(field, flags, globals)]);
  const data = await readData(context, flags);
  const password = flags.has(passwordStdinFlag.name) ? await readPassword(context, flags, 'new') : undefined;
  return {
    ...data,
    ...withoutUndefined(Object.fromEntries([...typed, ...passwords.map(({ name }) => [name, password])])),
  };
}
