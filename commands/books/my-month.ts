import type { MyMonth } from '../../src/api/areas/books/my-month.ts';
import { formatDecimal, formatLongMonth } from '../../src/domain/display.ts';
import { spellTime } from '../../src/domain/work/booked-time.ts';
import { myMonthText as words } from '../../src/i18n/books/my-month.ts';
import { menuText } from '../../src/i18n/console/menu.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { joined, verbatim } from '../../src/i18n/text.ts';
import { absenceText } from '../../src/i18n/work/absences.ts';
import { extrasOf, spellTotals, spellUnexplained, timesheetStatusOf } from '../../src/resources/books/my-month.ts';
import { cell } from '../../src/resources/core/cell.ts';
import type { Command, Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flags } from '../core/flags.ts';
import { callOptions, printJson } from '../output/json.ts';
import { changedNothing, noteNotices } from '../output/outcome.ts';
import { formatFlags, printTable } from '../output/table.ts';
import { writeFlags } from '../verbs/batch.ts';
import { readMonth } from './month.ts';

const columns = [
  { key: 'kind', label: commonText.type, priority: 'pipe' },
  { key: 'id', label: commonText.id, priority: 2 },
  { key: 'name', label: commonText.description, priority: 1 },
  { key: 'figure', label: commonText.total, priority: 1 },
  { key: 'status', label: commonText.status, priority: 1 },
  { key: 'reason', label: absenceText.reason, priority: 2 },
] as const;

async function print(context: Context, flags: Flags, month: MyMonth): Promise<void> {
  if (flags.has('json')) return printJson(context, month);
  const formats = await context.formats();
  const timesheets = month.timesheets.map((row) => [
    'timesheet',
    cell.id(row.id),
    `${row.number}, ${row.customer.label}`,
    cell.labelled(
      spellTime([{ unit: 'day', day: row.days }], (total) => formatDecimal(total, formats.globals.currency)),
      String(row.days),
    ),
    timesheetStatusOf(row),
    row.returnReason,
  ]);
  const extras = extrasOf(month, formats).map(({ noun, id, name, figure, status, reason }) => [
    noun,
    cell.id(id),
    name,
    figure,
    status,
    reason,
  ]);
  await printTable(context, flags, { title: menuText.myMonth, columns, rows: [...timesheets, ...extras] });
  context.note(joined([verbatim(formatLongMonth(month.month, context.t)), spellTotals(month.totals, formats)], ' · '));
  if (month.unexplained.length > 0) context.note(spellUnexplained(month.unexplained));
}

const show: Verb = {
  name: 'show',
  summary: words.showHelp,
  arguments: '[MONTH]',
  flags: formatFlags,
  examples: ['my-month show', 'my-month show 2026-11'],
  async run(context, flags, [typed]) {
    const month = typed === undefined ? undefined : await readMonth(context, typed);
    await print(context, flags, await context.client.call('myMonth.get', { month }, callOptions(flags)));
  },
};

const submit: Verb = {
  name: 'submit',
  summary: words.submitHelp,
  arguments: '<MONTH>',
  flags: writeFlags,
  examples: ['my-month submit last'],
  async run(context, flags, [typed = '']) {
    const month = await context.client.call(
      'myMonth.save',
      { month: await readMonth(context, typed), submit: true },
      callOptions(flags),
    );
    await print(context, flags, month);
    if (!changedNothing(month) && !flags.has('json'))
      context.note(month.timesheets.length > 0 ? words.handedIn : words.onlyClaims);
    noteNotices(context, month);
  },
};

export const command: Command = { verbs: [show, submit] };
