import type { ReactNode } from 'react';
import { todoText as words } from '../../../src/i18n/books/todo.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { TodoLine } from '../../../src/resources/books/dashboard/todo.ts';
import { todoLines } from '../../../src/resources/books/dashboard/todo.ts';
import { Loaded } from '../../kit/states.tsx';
import { Table, useCursor } from '../../kit/table.tsx';
import type { TableColumn } from '../../kit/table-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';

const columns: readonly TableColumn<TodoLine>[] = [
  { label: words.count, priority: 1, cell: ({ count }) => count },
  { label: words.what, priority: 1, stretches: true, cell: ({ what }) => what },
];

export function TodoScreen(): ReactNode {
  const app = useApp();
  const todo = useLoad(() => app.client.call('dashboard.todo', {}));
  const rows = todo.data ? todoLines(todo.data, app.globals.today).filter(({ route }) => app.canOpen(route)) : [];
  const [cursor, setCursor] = useCursor(rows.length);
  const row = rows[cursor];
  useKeys([row !== undefined && { keys: ['enter'], label: consoleText.open, run: () => app.navigate(row.route) }]);
  return (
    <Loaded from={todo}>
      {() => <Table columns={columns} rows={rows} cursor={cursor} onCursor={setCursor} empty={words.nothing} />}
    </Loaded>
  );
}
