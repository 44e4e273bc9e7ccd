import type { Globals } from '../../src/api/areas/people/session.ts';
import type { Client } from '../../src/client/client.ts';
import type { Workspace } from '../../src/client/workspace.ts';
import { spellFrenchDates } from '../../src/domain/french-dates.ts';
import { printable } from '../../src/domain/plain-text.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import type { Text, Translate } from '../../src/i18n/text.ts';
import type { Formats } from '../../src/resources/core/cell.ts';
import type { Streams } from './streams.ts';

/** What the launcher provides: the console is a bundle of its own. */
export interface Host {
  loadConsole(): Promise<{ runConsole(options: { workspace: Workspace; route?: string }): Promise<void> }>;
}

/** All that a command works with. Its functions can be taken out of it. */
export interface Context {
  readonly workspace: Workspace;
  readonly client: Client;
  readonly t: Translate;
  readonly host: Host;
  readonly streams: Streams;
  /** A line of data, on stdout. Stored text must already be safe to show. */
  print(line: string): void;
  /** A line for the person, on stderr. */
  note(words: Text): void;
  /** Shown on a terminal only, until the next line is printed. */
  progress(done: number, total: number): void;
  globals(): Promise<Globals>;
  formats(): Promise<Formats>;
}

export function createContext(workspace: Workspace, host: Host, streams: Streams): Context {
  const { client } = workspace;
  // Asked each time, since signing in can change the language.
  const t: Translate = (words) => workspace.t(words);
  let reading: Promise<Globals> | undefined;
  const globals = (): Promise<Globals> => {
    reading ??= client.call('session.globals', {});
    return reading;
  };
  return {
    workspace,
    client,
    t,
    host,
    streams,
    globals,
    formats: async () => ({ t: workspace.t, globals: await globals() }),
    print: (line) => streams.write(`${line}\n`),
    note: (words) => streams.note(printable(spellFrenchDates(t(words)))),
    progress: (done, total) => streams.progress(t(programText.progress({ done, total }))),
  };
}
