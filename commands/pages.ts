import { english } from '../src/i18n/text.ts';
import type { Verb } from './core/command.ts';
import { helpPage, type Page, spellArguments } from './core/help.ts';
import { loadCommand, loadSections } from './registry.ts';

const REFERENCE_COLUMNS = 100;

interface Described {
  readonly path: readonly string[];
  readonly arguments: string;
  readonly summary: string;
  readonly help: string;
}

function pagesUnder(command: Verb, path: readonly string[]): Page[] {
  return [{ path, command }, ...(command.verbs ?? []).flatMap((verb) => pagesUnder(verb, [...path, verb.name]))];
}

/** The help of every command, in English and in the order of the program's own, for the reference. */
export async function allHelp(root: Verb): Promise<Described[]> {
  const sections = await loadSections();
  const pages: Page[] = [{ path: [], command: root, sections }];
  for (const { name } of sections.flatMap(({ verbs }) => verbs)) {
    const command = await loadCommand(name);
    if (command) pages.push(...pagesUnder(command, [name]));
  }
  return pages.map((page) => ({
    path: page.path,
    arguments: spellArguments(page.command),
    summary: english(page.command.summary),
    help: helpPage(page, english, REFERENCE_COLUMNS),
  }));
}
