import { invoices } from '../src/resources/invoices.ts';
import type { Command } from './core/command.ts';
import type { Context } from './core/context.ts';
import { Flags } from './core/flags.ts';
import { printList } from './verbs/list.ts';

/** Also what `demo` and a bare `comptoir` print when there is no terminal. */
export function printDashboard(context: Context): Promise<void> {
  const { labels, columns } = invoices;
  return printList(context, new Flags(), {
    title: labels.many,
    endpoint: 'invoices.list',
    input: { open: true },
    columns,
  });
}

export const command: Command = { examples: ['dashboard'], run: printDashboard };
