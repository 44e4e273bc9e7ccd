import { type ReactNode, useState } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { SearchDialog } from '../kit/search-dialog.tsx';
import { useLoad } from '../kit/use-load.ts';
import { type App, useApp } from './app.ts';
import type { Close } from './dialog-stack.ts';
import { type Command, commandsOf, matching } from './palette-commands.ts';
import { searchRecords } from './record-search.ts';

const MIN_RECORD_QUERY = 2;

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
