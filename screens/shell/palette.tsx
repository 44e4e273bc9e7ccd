import { type ReactNode, useState } from 'react';
import { fold } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { SearchDialog } from '../kit/search-dialog.tsx';
import { useLoad } from '../kit/use-load.ts';
import { type App, useApp } from './app.ts';
import { menuOf } from './bars/menu-entries.ts';
import type { Close } from './dialog-stack.ts';
import { keyLabel } from './keys/key-table.ts';
import { runBinding } from './keys/run-binding.ts';
import { searchRecords } from './record-search.ts';

const MIN_RECORD_QUERY = 2;

interface Command {
  readonly label: string;
  readonly detail?: string;
  /** The words that it is best known by. */
  readonly name?: string;
  run(): unknown;
}

function commandsOf(app: App): Command[] {
  const { t } = app;
  const screens = menuOf(app).flatMap((group) =>
    group.entries.map(({ label, route }) => ({
      label: group.label ? `${t(group.label)} › ${t(label)}` : t(label),
      name: t(label),
      detail: route,
      run: () => app.navigate(route),
    })),
  );
  const actions = app.keyTable
    .reachable()
    .filter(({ hint, label }) => hint !== false && label !== consoleText.goTo)
    .map((binding) => ({
      label: t(binding.label),
      detail: keyLabel(binding.keys[0] ?? '', t),
      run: () => runBinding(app, binding),
    }));
  return [...screens, ...actions];
}

/** Those that hold every word typed, the ones that start with it first. */
function matching(commands: readonly Command[], query: string): Command[] {
  const typed = fold(query);
  const words = typed.split(/\s+/);
  const rankOf = ({ label, name = label, detail }: Command): number =>
    detail === query && query.startsWith('/') ? 0 : fold(name).startsWith(typed) ? 1 : 2;
  return commands
    .filter(({ label, detail }) => words.every((word) => fold(`${label} ${detail}`).includes(word)))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function Palette({ commands, close }: { commands: readonly Command[]; close: Close<Command> }): ReactNode {
  const app = useApp();
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const isRoute = query.startsWith('/');
  const records = useLoad(
    async () => (isRoute || query.length < MIN_RECORD_QUERY ? [] : searchRecords(app, query)),
    query,
  );

  const known = matching(commands, query);
  const asTyped = { label: query, run: () => app.navigate(query) };
  const takesRoute = isRoute && known[0]?.detail !== query && (known.length === 0 || app.canOpen(query));
  const found = (records.data ?? []).map(({ label, route }) => ({ label, run: () => app.navigate(route) }));
  return (
    <SearchDialog<Command>
      title={consoleText.paletteTitle}
      query={typed}
      onQuery={setTyped}
      items={[...(takesRoute ? [asTyped] : []), ...known, ...found]}
      status={records}
      close={close}
    />
  );
}

export async function openPalette(app: App): Promise<void> {
  const commands = commandsOf(app);
  const command = await app.dialogs.open<Command>((close) => <Palette commands={commands} close={close} />);
  await command?.run();
}
