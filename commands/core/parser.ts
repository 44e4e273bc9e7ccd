import { CommanderError, Option, Command as Parser } from 'commander';
import { programText } from '../../src/i18n/command-line/program.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Command } from './command.ts';
import { wrongUsage } from './failure.ts';
import { type Flag, Flags, type FlagValue } from './flags.ts';
import { respelled } from './spellings.ts';

export const globalFlags: readonly Flag[] = [
  { name: 'profile', value: 'NAME', help: programText.profileHelp },
  { name: 'lang', value: 'CODE', help: programText.langHelp, choices: ['en', 'fr'] },
  { name: 'debug', help: programText.debugHelp },
  { name: 'help', help: programText.helpHelp },
];

export interface Parsed {
  readonly flags: Flags;
  readonly args: readonly string[];
}

function newParser(declared: readonly Flag[]): { parser: Parser; flags: Flags } {
  const parser = new Parser()
    .helpOption(false)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  const given = new Map<string, FlagValue>();
  const flags = new Flags(declared, given);
  for (const { name, value, repeats, negatable } of declared) {
    parser.addOption(new Option(`${name === 'help' ? '-h, ' : ''}--${name}${value ? ' <value>' : ''}`));
    parser.on(`option:${name}`, (typed?: string) => {
      // Most likely a script's unset variable, which must not pass for the current folder.
      if (typed === '' && (value === 'FILE' || value === 'DIR'))
        throw wrongUsage(programText.missingValue({ name: `--${name}` }));
      given.set(name, repeats ? [...flags.list(name), typed ?? ''] : (typed ?? true));
    });
    if (negatable) parser.addOption(new Option(`--no-${name}`)).on(`option:no-${name}`, () => given.set(name, false));
  }
  return { parser, flags };
}

/** Commander words its errors in English only, with the name at fault in quotes and any guess after it. */
function reword({ code, message }: CommanderError): Text {
  const name = /'(.*)'/.exec(message)?.[1]?.replace(' <value>', '') ?? '';
  const guess = /\(Did you mean (?:one of )?(.*)\?\)/.exec(message)?.[1];
  const guessing = (cause: Text): Text => (guess ? programText.didYouMean({ cause, guess }) : cause);
  switch (code) {
    case 'commander.unknownOption':
      return guessing(programText.unknownFlag({ name: name.replace(/=.*/, '') }));
    case 'commander.unknownCommand':
      return guessing(programText.unknownCommand({ name }));
    case 'commander.optionMissingArgument':
      return programText.missingValue({ name });
    case 'commander.missingArgument':
      return programText.missingArgument({ name });
    default:
      return programText.tooManyArguments;
  }
}

function rewording<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof CommanderError ? wrongUsage(reword(error)) : error;
  }
}

/** The flags that every command takes, and the words before any other flag, which name the command. */
export function parseGlobals(argv: readonly string[]): Parsed {
  const { parser, flags } = newParser(globalFlags);
  return { flags, args: rewording(() => parser.parseOptions([...argv])).operands };
}

/** `path` is the words of `argv` that named the command. */
export function parseCommand(command: Command, path: readonly string[], argv: readonly string[]): Parsed {
  const declared = [...(command.flags ?? []), ...globalFlags];
  const { parser, flags } = newParser(declared);
  const operands = path.length + (command.arguments?.match(/</g)?.length ?? 0);
  for (const word of path) parser.argument(`<${word}>`);
  if (command.arguments) parser.arguments(command.arguments);
  rewording(() => parser.parse(respelled(argv, declared, operands), { from: 'user' }));
  return { flags, args: parser.args.slice(path.length) };
}

/** Throws, with commander's guess at which of `known` was meant. */
export function refuseUnknown(word: string, known: readonly string[]): void {
  const { parser } = newParser([]);
  parser.helpCommand(false);
  for (const name of known) parser.command(name);
  rewording(() => parser.parse(['--', word], { from: 'user' }));
}
