import { invalid } from '../src/domain/problem.ts';
import { sessionCommandText as words } from '../src/i18n/people/session-commands.ts';
import type { Command } from './core/command.ts';
import type { Context } from './core/context.ts';

export function hasScreen({ streams }: Context): boolean {
  return Boolean(streams.terminal && process.stdin.isTTY);
}

export async function openConsole({ host, workspace }: Context, route?: string): Promise<void> {
  const { runConsole } = await host.loadConsole();
  await runConsole({ workspace, route });
}

/** What `comptoir` does with no command. */
export async function openOrPrint(context: Context): Promise<void> {
  if (hasScreen(context)) return openConsole(context);
  if (!(await context.workspace.isSetUp())) return context.print(context.t(words.howToStart));
  const { printDashboard } = await import('./books/dashboard.ts');
  await printDashboard(context);
}

export const command: Command = {
  arguments: '[ROUTE]',
  flags: [{ name: 'url', value: 'URL', help: words.urlHelp }],
  examples: ['open /income/invoices', 'open /timesheet/create'],
  async complete(args) {
    const { loadAllResources } = await import('../src/resources/index.ts');
    return args.length > 0 ? [] : (await loadAllResources()).map(({ route }) => route);
  },
  async run(context, flags, [route]) {
    const url = flags.text('url');
    if (url) await context.workspace.connectTo(url);
    if (route === undefined) return openOrPrint(context);
    if (!hasScreen(context)) throw invalid(words.needsTerminal, 'no-terminal');
    await openConsole(context, route.startsWith('/') ? route : `/${route}`);
  },
};
