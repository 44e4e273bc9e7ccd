import { systemLanguage } from '../src/client/locale.ts';
import { Workspace } from '../src/client/workspace.ts';
import { programText } from '../src/i18n/command-line/program.ts';
import { type Translate, translator } from '../src/i18n/text.ts';
import { version } from '../src/version.ts';
import type { Verb } from './core/command.ts';
import { type Context, createContext, type Host } from './core/context.ts';
import { describeFailure, Exit, exitCodeOf, Reported } from './core/failure.ts';
import { Flags } from './core/flags.ts';
import { parseCommand, parseGlobals, refuseUnknown } from './core/parser.ts';
import { Streams } from './core/streams.ts';
import { commandNames, loadCommand, loadSections } from './registry.ts';

const root: Verb = {
  name: 'comptoir',
  summary: programText.summary,
  flags: [{ name: 'version', help: programText.versionHelp }],
  details: [programText.aboutConsole, programText.aboutOutput, programText.aboutExitCodes],
  examples: [
    'demo',
    'invoice list --status overdue',
    'invoice mark-sent 42',
    'timesheet export --month last --out pdf/',
  ],
  run: async (context, flags) =>
    flags.has('version') ? context.print(version) : (await import('./open.ts')).openOrPrint(context),
};

/** What is known of the run so far, for the message if it fails. */
interface Progress {
  workspace?: Workspace;
  flags: Flags;
  readonly path: string[];
}

/** Follows the words down to a command, loading nothing else. Those that named it are added to `path`. */
async function findCommand(words: readonly string[], path: string[]): Promise<Verb> {
  let command = root;
  for (const word of words) {
    if (command !== root && !command.verbs) break;
    const next: Verb | undefined =
      command === root ? await loadCommand(word, words[1]) : command.verbs?.find((verb) => verb.name === word);
    if (!next) {
      if (!command.arguments) refuseUnknown(word, command.verbs?.map((verb) => verb.name) ?? commandNames());
      break;
    }
    command = next;
    path.push(word);
  }
  return command;
}

async function helpOf(command: Verb, path: readonly string[], { t, streams }: Context): Promise<string> {
  const { helpPage } = await import('./core/help.ts');
  const sections = command === root ? await loadSections() : undefined;
  return helpPage({ path, command, sections }, t, streams.terminal?.columns);
}

/** What the shell's completion and the reference's generator ask for. Neither reads a profile. */
async function answerTool([tool, ...words]: readonly string[]): Promise<string> {
  if (tool === '__pages') return JSON.stringify(await (await import('./pages.ts')).allHelp(root));
  const { candidates } = await import('./candidates.ts');
  return (await candidates(words)).map((word) => `${word}\n`).join('');
}

async function execute(argv: readonly string[], host: Host, streams: Streams, run: Progress): Promise<void> {
  if (argv[0] === '__complete' || argv[0] === '__pages') return streams.write(await answerTool(argv));
  const { flags: globals, args: words } = parseGlobals(argv);
  run.flags = globals;
  run.workspace = new Workspace({ env: process.env, profile: globals.text('profile'), language: globals.text('lang') });
  const context = createContext(run.workspace, host, streams);
  const startsWithHelp = words[0] === 'help';
  const command = await findCommand(words.slice(startsWithHelp ? 1 : 0), run.path);
  if (startsWithHelp || globals.has('help')) return context.print(await helpOf(command, run.path, context));
  if (!command.run) {
    streams.note(await helpOf(command, run.path, context));
    throw new Reported(Exit.invalid);
  }
  const { flags, args } = parseCommand(command, run.path, argv);
  run.flags = flags;
  await command.run(context, flags, args);
}

/** For a failure that came before the profile could be read. */
function fallbackTranslator(flags: Flags): Translate {
  return translator(flags.text('lang') || process.env.COMPTOIR_LANG || systemLanguage(process.env));
}

export async function runProgram(argv: readonly string[], host: Host): Promise<number> {
  const streams = new Streams();
  const run: Progress = { flags: new Flags(), path: [] };
  try {
    await execute(argv, host, streams, run);
    await streams.flush();
    return Exit.done;
  } catch (error) {
    const { flags, path, workspace } = run;
    const t = workspace?.t ?? fallbackTranslator(flags);
    const command = [root.name, ...path].join(' ');
    for (const line of describeFailure(error, { t, flags, command, debug: flags.has('debug') })) streams.note(line);
    await streams.flush().catch(() => undefined);
    return exitCodeOf(error);
  } finally {
    streams.clearProgress();
    await run.workspace?.close();
  }
}
