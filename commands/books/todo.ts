import { todoText as words } from '../../src/i18n/books/todo.ts';
import { todoLines } from '../../src/resources/books/dashboard/todo.ts';
import type { Command } from '../core/command.ts';
import { callOptions, printJson } from '../output/json.ts';
import { formatFlags, formatOf, printTable } from '../output/table.ts';

export const command: Command = {
  flags: formatFlags,
  examples: ['todo'],
  async run(context, flags) {
    const format = formatOf(context, flags);
    const todo = await context.client.call('dashboard.todo', {}, callOptions(flags));
    if (format === 'json') return printJson(context, todo);
    if (format === 'terminal' && todo.rows.length === 0) return context.print(context.t(words.nothing));
    await printTable(context, flags, {
      title: words.title,
      columns: [
        { key: 'kind', label: words.title, priority: 1 },
        { key: 'count', label: words.count, priority: 1 },
        { key: 'command', label: words.command, priority: 2 },
      ],
      rows: todoLines(todo, (await context.globals()).today).map(({ what, count, command }) => [what, count, command]),
    });
  },
};
