import type { EndpointName, Output } from '../../src/api/index.ts';
import type { ReportView } from '../../src/resources/books/reports/view.ts';
import type { Context } from '../core/context.ts';
import type { Flags } from '../core/flags.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { formatOf, printTable } from '../output/table.ts';

/** A terminal gets every view. A pipe or a file holds one table, so it gets the first. */
export async function printReport<N extends EndpointName>(
  context: Context,
  flags: Flags,
  [name, input]: readonly [N, object],
  viewsOf: (report: Output<N>) => readonly [ReportView, ...ReportView[]],
): Promise<void> {
  const format = formatOf(context, flags);
  const report = (await context.client.invoke(name, input, callOptions(flags))) as Output<N>;
  if (format === 'json') return printJson(context, report);
  const views = viewsOf(report);
  noteNotices(context, report);
  const { terminal } = context.streams;
  if (format === 'terminal' && terminal) {
    const { drawReport } = await import('../output/draw-report.ts');
    const formats = await context.formats();
    return context.print(views.map((view) => drawReport(view, formats, terminal)).join('\n\n'));
  }
  const [{ title, columns, rows }] = views;
  const headings = columns.map(({ key, label }) => ({ key, label, priority: 1 as const }));
  await printTable(context, flags, { title, columns: headings, rows: rows.map(({ cells }) => cells) });
}
