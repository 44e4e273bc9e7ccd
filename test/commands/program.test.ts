import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { candidates } from '../../commands/candidates.ts';
import { helpPage } from '../../commands/core/help.ts';
import { parseCommand } from '../../commands/core/parser.ts';
import { commandNames, loadCommand, loadSections } from '../../commands/registry.ts';
import { translator } from '../../src/i18n/text.ts';
import { version } from '../../src/version.ts';
import { commandHome, launcher } from '../support/command.ts';

const cli = commandHome();
afterAll(cli.close);

function leavesOf(command, path) {
  const below = (command.verbs ?? []).flatMap((verb) => leavesOf(verb, [...path, verb.name]));
  return command.run ? [{ command, path }, ...below] : below;
}

const leaves = (
  await Promise.all(commandNames().map(async (name) => leavesOf(await loadCommand(name), [name])))
).flat();

/** The words of an example, up to any pipe or redirection. */
function wordsOf(example) {
  const words = example.match(/(?:'[^']*'|"[^"]*"|\S)+/g);
  const end = words.findIndex((word) => /^(\||<|>|#)$/.test(word));
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/['"]/g, ''));
}

describe('every command', () => {
  test('has an example, and its examples parse', () => {
    for (const { command, path } of leaves) {
      const own = (command.examples ?? []).filter((example) => `${example} `.startsWith(`${path.join(' ')} `));
      expect(own, path.join(' ')).not.toEqual([]);
      for (const example of own) expect(() => parseCommand(command, path, wordsOf(example)), example).not.toThrow();
    }
  });

  test('has a help page in each language, with no slot left unfilled', () => {
    for (const page of leaves) {
      const [english, french] = ['en', 'fr'].map((language) => helpPage(page, translator(language)));
      expect(french, page.path.join(' ')).not.toBe(english);
      expect(english + french, page.path.join(' ')).not.toMatch(/\{(help|keys|flag|choices|p\d)\}|undefined/);
    }
  });

  test('stands in one group of the help', async () => {
    const listed = (await loadSections()).flatMap(({ verbs }) => verbs.map(({ name }) => name));
    expect(listed.sort()).toEqual(commandNames().sort());
  });

  test('keeps passwords off the command line', () => {
    const flags = leaves.flatMap(({ command }) => command.flags ?? []);
    expect(flags.filter(({ name, value }) => name.includes('password') && value)).toEqual([]);
  });
});

test('help, the version and a bare command need no set-up, and create nothing', async () => {
  expect(await cli.ok('--version')).toBe(version);
  expect(await cli.ok('')).toContain('comptoir demo');
  expect(await cli.ok('help invoice pay')).toContain('comptoir invoice pay 42 --amount 5000');
  expect(await cli.ok('invoice pay -h --lang fr')).toContain('Exemples :');
  expect(await cli.run('invoice list')).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(/^The profile.*comptoir init/),
  });
  expect(await cli.run('init --company X --password-stdin')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--admin: is required'),
  });
  expect(readdirSync(cli.home)).toEqual([]);
});

test.each([
  ['invoce list', 'There is no command “invoce”. Did you mean invoice?\nSee “comptoir --help”.'],
  ['invoice lst', 'There is no command “lst”. Did you mean list?\nSee “comptoir invoice --help”.'],
  ['invoice list --staus sent', 'There is no flag --staus here. Did you mean --status?'],
  ['invoice list --status', '--status needs a value.'],
  ["invoice export 1 --out ''", '--out needs a value.'],
  ['invoice mark-sent', 'ID is missing.'],
  ['whoami now', 'There are too many arguments.'],
  ['invoice', 'Usage:'],
  ['--lang fr invoice list --nope', 'L’option --nope n’existe pas ici.'],
  ['open /income/invoices', 'The console needs a terminal.'],
  ['login claire', '--password-stdin'],
  ['--profile ../up whoami', 'cannot name a profile'],
])('“%s” is wrong usage', async (line, message) => {
  expect(await cli.run(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.each([
  [['invoi'], ['invoice']],
  [['--profile', 'demo', 'invoice', 'mark-s'], ['mark-sent']],
  [['invoice', 'list', '--sta'], ['--status']],
  [
    ['invoice', 'list', '--status', 'pa'],
    ['partial-paid', 'paid'],
  ],
  [['settings', 'set', 'invoice', 'due'], ['due-days=']],
  [['invoice', 'export', '--out', ''], []],
  [['invoice', 'list', '--status=ov'], ['--status=overdue']],
  [['invoice', 'list', '--status', '=', 'ov'], ['overdue']],
  [
    ['--lang', '='],
    ['en', 'fr'],
  ],
  [['--lang='], ['--lang=en', '--lang=fr']],
  [['--profile', '=', 'demo', 'invoice', 'mark-s'], ['mark-sent']],
  [['--profile=demo', 'invoice', 'mark-s'], ['mark-sent']],
  [['--profile=in'], []],
  [['--help=in'], []],
  [['--nope', '=', 'in'], []],
  [['settings', 'set', 'invoice', 'due-days', '='], []],
])('%j completes to %j', async (words, expected) => {
  expect(await candidates(words)).toEqual(expected);
});

test('bash completes with the script that is printed for it', async () => {
  const script = `comptoir() { "${process.execPath}" "${launcher}" "$@"; }
${await cli.ok('completion bash')}
COMP_WORDS=(comptoir timesheet gen); COMP_CWORD=2; _comptoir; echo "\${COMPREPLY[@]}"`;
  expect(execFileSync('bash', ['--norc', '-c', script], { env: cli.env, encoding: 'utf8' })).toBe(
    'generate-invoices\n',
  );
});

test('--debug names the source file and line of a failure', async () => {
  const { stderr } = await cli.run('serve --port none --debug');
  const [, line] = stderr.match(/\(commands\/admin\/serve\.ts:(\d+):\d+\)/);
  const source = readFileSync(new URL('../../commands/admin/serve.ts', import.meta.url), 'utf8');
  expect(source.split('\n')[line - 1]).toContain('parsePort');
  expect(stderr).not.toContain('commands.cjs');
});

test.each([
  [{ LC_ALL: 'en_GB.UTF-8', LC_MESSAGES: 'fr_FR', LANG: 'fr_FR' }, 'en'],
  [{ LC_ALL: 'fr_FR.UTF-8', LANG: 'en_GB' }, 'fr'],
  [{ LC_ALL: '', LC_MESSAGES: 'en', LANG: 'fr_FR' }, 'en'],
  [{ LC_ALL: 'de_DE', LANG: 'en_GB' }, 'fr'],
  [{ LANG: 'en_US' }, 'en'],
])('the locale %j speaks %s, with a profile or before one is read', async (locale, language) => {
  const env = { COMPTOIR_LANG: undefined, ...locale };
  for (const line of ['invoice list --nope', '--profile ../up whoami']) {
    const { stderr } = await cli.run(line, { env });
    expect(stderr).toBe((await cli.run(`--lang ${language} ${line}`)).stderr);
  }
});
