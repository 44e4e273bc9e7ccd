import { day, isRecord } from '../../src/api/core/scalars.ts';
import { unwrap } from '../../src/api/core/wire.ts';
import { uploadFile } from '../../src/client/files.ts';
import { kebabCase, oneLine } from '../../src/domain/plain-text.ts';
import { inField } from '../../src/domain/problem.ts';
import { parseDay } from '../../src/domain/typed-values.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { toolText } from '../../src/i18n/command-line/tools.ts';
import { verbatim } from '../../src/i18n/text.ts';
import type { Values } from '../../src/resources/core/field.ts';
import type { Command, Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import { ask, readStdin } from '../core/prompt.ts';
import { callOptions, jsonFlag, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { csvFlag, formatOf, printTable } from '../output/table.ts';
import { writeFlags } from '../verbs/batch.ts';
import { findGroup, findKey, type Group, jsonSchemaOf, loadGroups } from './settings-groups.ts';

const columns = [
  { key: 'key', label: toolText.setting, priority: 1 },
  { key: 'value', label: toolText.value, priority: 1 },
] as const;

function spell(value: unknown): string {
  if (isRecord(value) && typeof value.label === 'string') return value.label;
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

async function candidates([name]: readonly string[], suffix: string): Promise<string[]> {
  if (name === undefined) return (await loadGroups()).map((group) => group.name);
  return Object.keys((await findGroup(name)).fields).map((key) => kebabCase(key) + suffix);
}

const get: Verb = {
  name: 'get',
  summary: toolText.getSettings,
  arguments: '[GROUP] [KEY]',
  flags: [jsonFlag, csvFlag],
  details: [toolText.aboutGet],
  examples: ['settings get invoice', 'settings get contacts/customer next-number'],
  complete: (args) => candidates(args, ''),
  async run(context, flags, [name, typedKey]) {
    const { client, print, streams } = context;
    const format = formatOf(context, flags);
    if (name === undefined) {
      const names = await candidates([], '');
      return format === 'json' ? printJson(context, names) : print(names.join('\n'));
    }
    const group = await findGroup(name);
    const answer = (await client.invoke(group.read, group.input, callOptions(flags))) as Values;
    noteNotices(context, answer);
    const keys = Object.keys(answer).filter((key) => key !== 'version' && key !== 'notices');
    const key = typedKey && findKey(keys, typedKey);
    if (format === 'json') return printJson(context, key ? answer[key] : answer);
    if (key) return print(oneLine(spell(answer[key])));
    const rows = keys.map((each) => [each, spell(answer[each])] as const);
    if (format !== 'terminal' || !streams.terminal)
      return printTable(context, flags, { title: verbatim(group.name), columns, rows });
    const { drawBlocks } = await import('../output/draw-blocks.ts');
    print(
      drawBlocks(
        [{ facts: rows.map(([each, value]) => [verbatim(kebabCase(each)), value]) }],
        await context.formats(),
        streams.terminal,
      ),
    );
  },
};

function isSecret(group: Group, key: string): boolean {
  return jsonSchemaOf(group.fields[key]).format === 'password';
}

/** A command line stays in the shell's history and shows in the list of processes. */
function holdsPassword(group: Group, key: string, typed: string): boolean {
  return typed !== '-' && typed !== '' && (isSecret(group, key) || /^\w+:\/\/[^/:]*:[^/]+@/.test(typed));
}

async function readValue(context: Context, group: Group, key: string, typed: string): Promise<unknown> {
  if (holdsPassword(group, key, typed))
    throw wrongUsage(toolText.passwordInArgument({ key: isSecret(group, key) ? kebabCase(key) : 'password' }));
  if (typed === '-' && isSecret(group, key) && process.stdin.isTTY)
    return ask(context, key === 'password' ? programText.passwordPrompt : verbatim(`${kebabCase(key)}:`), 'hidden');
  const words = typed === '-' ? (await readStdin(context)).replace(/\r?\n$/, '') : typed;
  const schema = group.fields[key];
  if (words === '' || !schema) return words;
  if (key === 'logo') return (await uploadFile(context.client, words, 'image')).fileName;
  if (unwrap(schema) !== day) return words;
  const { dateFormat, today } = await context.globals();
  return inField(key, () => parseDay(words, dateFormat, today));
}

const set: Verb = {
  name: 'set',
  summary: toolText.setSettings,
  arguments: '<GROUP> <KEY=VALUE...>',
  flags: writeFlags,
  details: [toolText.aboutSet],
  examples: [
    'settings set invoice due-days=30 number-at=issue',
    'settings set company-info logo=logo.png',
    'settings set mail url=smtp://claire@smtp.firm.example:587 password=-',
  ],
  complete: (args) => candidates(args, '='),
  async run(context, flags, [name = '', ...pairs]) {
    const group = await findGroup(name);
    const typed = pairs.map((pair) => {
      const equals = pair.indexOf('=');
      if (equals < 0) throw wrongUsage(toolText.notSetting({ typed: pair }));
      return [findKey(Object.keys(group.fields), pair.slice(0, equals)), pair.slice(equals + 1)] as const;
    });
    const changes: Record<string, unknown> = {};
    for (const [key, value] of typed) changes[key] = await readValue(context, group, key, value);
    const answer = await context.client.invoke(group.write, { ...changes, ...group.input }, callOptions(flags));
    if (flags.has('json')) printJson(context, answer);
    else context.note(toolText.saved);
    noteNotices(context, answer);
  },
};

export const command: Command = { verbs: [get, set] };
