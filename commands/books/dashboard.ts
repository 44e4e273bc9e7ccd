import type { Globals } from '../../src/api/areas/people/session.ts';
import type { CallOptions } from '../../src/client/client.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { reportCommandText as words } from '../../src/i18n/books/report-commands.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { balanceOf, countersOf, salesOf, withLoss } from '../../src/resources/books/dashboard/figures.ts';
import type { Dashboard, Outlook } from '../../src/resources/books/dashboard/load.ts';
import { loadDashboard, loadOutlook } from '../../src/resources/books/dashboard/load.ts';
import { panelsOf } from '../../src/resources/books/dashboard/panels.ts';
import { plainCell } from '../../src/resources/core/cell.ts';
import type { Command } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import { callOptions, jsonFlag, printJson } from '../output/json.ts';

type Currency = Globals['currency'];

const PLAIN_PAGE = { columns: 80, colors: false };

async function loadWhole({ client }: Context, options?: CallOptions): Promise<Dashboard & Outlook> {
  return { ...(await loadDashboard(client, options)), ...(await loadOutlook(client, options)) };
}

/** For a person. It is also what `demo` and a bare `comptoir` print when there is no terminal. */
export async function printDashboard(context: Context, currency?: Currency): Promise<void> {
  const { drawDashboard } = await import('../output/draw-dashboard.ts');
  const formats = await context.formats();
  const dashboard = await loadWhole(context);
  const terminal = context.streams.terminal ?? PLAIN_PAGE;
  context.print(drawDashboard(dashboard, currency ?? formats.globals.currency, formats, terminal));
}

/** Each line starts with what it is: a figure's name, or a panel's and the record's id. Messages are for people. */
async function printLines(context: Context, currency: Currency): Promise<void> {
  const globals = await context.globals();
  const dashboard = { ...(await loadWhole(context)), messages: undefined };
  const figures = [...withLoss(countersOf(dashboard, currency)), ...(salesOf(dashboard, currency)?.totals ?? [])];
  const lines = [
    ...figures.map(({ key, value }) => [key, value]),
    ...panelsOf(dashboard, currency).flatMap(({ key, rows }) => rows.map(({ id, cells }) => [key, `${id}`, ...cells])),
    ...balanceOf(dashboard, currency).map(({ key, value }) => [key, value]),
  ];
  for (const cells of lines) context.print(cells.map((value) => oneLine(plainCell(value, globals))).join('\t'));
}

export const command: Command = {
  flags: [{ name: 'currency', value: 'CODE', field: 'currencyId', help: words.currencyHelp }, jsonFlag],
  examples: ['dashboard', 'dashboard --currency USD'],
  async run(context, flags) {
    const currencyId = flags.text('currency');
    if (flags.has('json')) {
      if (currencyId !== undefined) throw wrongUsage(programText.exclusive({ one: '--json', other: '--currency' }));
      return printJson(context, await loadWhole(context, callOptions(flags)));
    }
    const { currency } = await (currencyId === undefined
      ? context.globals()
      : context.client.call('session.globals', { currencyId }));
    await (context.streams.terminal ? printDashboard : printLines)(context, currency);
  },
};
