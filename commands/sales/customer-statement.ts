import type { Input } from '../../src/api/index.ts';
import { saveDownload } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { accountStatementText as words } from '../../src/i18n/sales/statements.ts';
import { statementView } from '../../src/resources/sales/customer-statement.ts';
import { printReport } from '../books/print-report.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flags } from '../core/flags.ts';
import { noteNotices } from '../output/outcome.ts';
import { formatFlags } from '../output/table.ts';
import { forEachTarget, idempotencyFlag, readTargets, type Targets } from '../verbs/batch.ts';
import { outFlag } from '../verbs/export.ts';
import { dayRangeFlags, readDayRange } from '../verbs/filters.ts';

type Dates = Omit<Input<'customerAccounts.statement'>, 'id'>;

function save(context: Context, flags: Flags, targets: Targets, dates: Dates): Promise<void> {
  return forEachTarget(context, flags, targets, async (id) => {
    const file = await context.client.call('customerAccounts.exportStatement', { ...dates, id });
    const path = await saveDownload(file, flags.text(outFlag.name) ?? '.');
    if (!flags.has('json')) context.print(oneLine(path));
    noteNotices(context, file);
    return { path, fileName: file.fileName, contentType: file.contentType };
  });
}

function send(context: Context, flags: Flags, targets: Targets, dates: Dates): Promise<void> {
  return forEachTarget(context, flags, targets, async (id, options) => {
    const answer = await context.client.call('customerAccounts.sendStatement', { ...dates, id }, options);
    if (!flags.has('json')) context.note(words.sent({ name: `${answer.customer.label} (${answer.email})` }));
    noteNotices(context, answer);
    return answer;
  });
}

export function verbs(): Verb[] {
  const statement: Verb = {
    name: 'statement',
    summary: words.summary,
    arguments: '<ID...>',
    flags: [
      ...dayRangeFlags.map((flag) => ({ ...flag, field: flag.name === 'from' ? 'start' : 'end' })),
      { name: 'pdf', help: words.pdfHelp },
      outFlag,
      { name: 'send', help: words.sendHelp },
      ...formatFlags,
      idempotencyFlag,
    ],
    details: [words.about],
    examples: [
      'customer statement lumen',
      'customer statement lumen --from 2026-07 --to 2026-09 --pdf --out pdf/',
      'customer statement lumen --send',
    ],
    async run(context, flags, args) {
      const asPdf = ['pdf', outFlag.name].find((name) => flags.has(name));
      const [one, other] = [...(asPdf ? [asPdf] : []), ...['send', 'csv', 'xlsx'].filter((name) => flags.has(name))];
      if (other) throw wrongUsage(programText.exclusive({ one: `--${one}`, other: `--${other}` }));
      const targets = await readTargets(context, args);
      const { dateStart: start, dateEnd: end } = readDayRange(flags, await context.globals());
      if (asPdf) return save(context, flags, targets, { start, end });
      if (one === 'send') return send(context, flags, targets, { start, end });
      if (targets.ids.length !== 1) throw wrongUsage(words.oneAtATime);
      const formats = await context.formats();
      await printReport(
        context,
        flags,
        ['customerAccounts.statement', { id: targets.ids[0], start, end }],
        (report) => [statementView(report, formats)],
      );
    },
  };
  return [statement];
}
