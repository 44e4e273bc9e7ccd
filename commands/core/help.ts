import { Help } from 'commander';
import { programText } from '../../src/i18n/command-line/program.ts';
import type { Text, Translate } from '../../src/i18n/text.ts';
import type { Command, Verb } from './command.ts';
import type { Flag } from './flags.ts';
import { globalFlags } from './parser.ts';

const WIDEST_TERM = 28;
const WIDEST_PAGE = 110;
const EXAMPLES_OF_A_NOUN = 3;

type Item = readonly [term: string, description: string];

/** A titled list of commands, for the program's own page. */
export interface Section {
  readonly title: Text;
  readonly verbs: readonly Verb[];
}

export interface Page {
  readonly path: readonly string[];
  readonly command: Command & { readonly summary: Text };
  readonly sections?: readonly Section[];
}

function flagItem({ name, value, negatable, repeats, choices, help }: Flag, t: Translate): Item {
  const described = choices ? programText.withChoices({ help, choices: choices.join(', ') }) : help;
  return [`--${negatable ? '[no-]' : ''}${name}${value ? ` ${value}` : ''}${repeats ? '…' : ''}`, t(described)];
}

export function spellArguments(command: Command): string {
  return command.arguments?.replace(/[<>]/g, '').replace(/\.\.\./g, '…') ?? '';
}

function examplesOf(command: Command): readonly string[] {
  return (
    command.examples ??
    (command.verbs ?? []).flatMap((verb) => examplesOf(verb).slice(0, 1)).slice(0, EXAMPLES_OF_A_NOUN)
  );
}

function layOut(items: readonly Item[], helper: Help): string[] {
  const termWidth = Math.min(WIDEST_TERM, Math.max(...items.map(([term]) => term.length)));
  return items.flatMap(([term, description]) =>
    term.length > termWidth
      ? [`  ${term}`, helper.formatItem('', termWidth, description, helper)]
      : [helper.formatItem(term, termWidth, description, helper)],
  );
}

export function helpPage({ path, command, sections }: Page, t: Translate, columns = 80): string {
  const helper = new Help();
  const width = Math.min(columns, WIDEST_PAGE);
  helper.prepareContext({ helpWidth: width });
  helper.minWidthToWrap = 20;
  const block = (title: Text, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[t(title), ...lines].join('\n')] : [];
  const verbs = ({ title, verbs }: Section): string[] =>
    block(
      title,
      layOut(
        verbs.map((verb) => [`${verb.name} ${spellArguments(verb)}`.trim(), t(verb.summary)]),
        helper,
      ),
    );
  const flags = (title: Text, listed: readonly Flag[] = []): string[] =>
    block(
      title,
      layOut(
        listed.map((flag) => flagItem(flag, t)),
        helper,
      ),
    );
  const operands = command.verbs || sections ? t(programText.commandWord) : spellArguments(command);
  const usage = ['comptoir', ...path, operands, t(programText.flagsWord)].filter(Boolean).join(' ');
  return [
    helper.boxWrap(t(command.summary), width),
    ...block(programText.usage, [`  ${usage}`]),
    ...(sections ?? [{ title: programText.commands, verbs: command.verbs ?? [] }]).flatMap(verbs),
    ...flags(programText.flags, [...(command.flags ?? []), ...(path.length === 0 ? globalFlags : [])]),
    ...(command.details ?? []).map((paragraph) => helper.boxWrap(t(paragraph), width)),
    ...block(
      programText.examples,
      examplesOf(command).map((example) => `  comptoir ${example}`),
    ),
  ].join('\n\n');
}
