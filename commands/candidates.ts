import type { Command } from './core/command.ts';
import type { Flag } from './core/flags.ts';
import { globalFlags } from './core/parser.ts';
import { commandNames, loadCommand } from './registry.ts';

async function offers(before: readonly string[], wantsFlag: boolean): Promise<readonly string[]> {
  let command: Command | undefined;
  let awaitingValue: Flag | undefined;
  const args: string[] = [];
  const flags = (): Flag[] => [...(command?.flags ?? []), ...globalFlags];
  for (const word of before) {
    if (awaitingValue) awaitingValue = undefined;
    else if (word.startsWith('--')) awaitingValue = flags().find(({ name, value }) => value && `--${name}` === word);
    else if (command && !command.verbs) args.push(word);
    else {
      command = command ? command.verbs?.find(({ name }) => name === word) : await loadCommand(word);
      if (!command) return [];
    }
  }
  if (awaitingValue) return awaitingValue.choices ?? [];
  if (wantsFlag) return flags().flatMap(({ name, negatable }) => [`--${name}`, ...(negatable ? [`--no-${name}`] : [])]);
  if (!command) return commandNames();
  return command.verbs?.map(({ name }) => name) ?? command.complete?.(args) ?? [];
}

/** What a shell offers for the last of `words`, which is being typed. */
export async function candidates(words: readonly string[]): Promise<string[]> {
  const typed = words.at(-1) ?? '';
  return (await offers(words.slice(0, -1), typed.startsWith('-'))).filter((offer) => offer.startsWith(typed));
}
