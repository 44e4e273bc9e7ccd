import { parseMonth } from '../../src/domain/typed-values.ts';
import { teamReportText as words } from '../../src/i18n/books/team-reports.ts';
import { absencesView, utilisationView } from '../../src/resources/books/reports/people.ts';
import { ordersView, staffingRows, timelineView } from '../../src/resources/books/reports/staffing.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { formatFlags, isDrawn } from '../output/table.ts';
import { dayRangeFlags, readDayRange } from '../verbs/filters.ts';
import { printReport } from './print-report.ts';

const flags: readonly Flag[] = [
  { name: 'month', value: 'MONTH', help: words.monthHelp },
  ...dayRangeFlags.map((flag) => ({ ...flag, field: flag.name === 'from' ? 'start' : 'end' })),
  { name: 'year', value: 'YEAR', help: words.yearHelp },
  { name: 'consultant', value: 'USER', help: words.consultantHelp },
];

async function readInput(context: Context, given: Flags): Promise<object> {
  const globals = await context.globals();
  const { dateStart: start, dateEnd: end } = readDayRange(given, globals);
  const month = given.parsed('month', (typed) => parseMonth(typed, globals.today));
  return { start, end, month, year: given.text('year'), consultant: given.text('consultant') };
}

export const teamVerbs: readonly Verb[] = [
  {
    name: 'staffing',
    summary: words.staffingHelp,
    flags: [...flags, { name: 'orders', help: words.ordersHelp }, ...formatFlags],
    examples: ['report staffing', 'report staffing --orders --csv'],
    run: async (context, given) =>
      printReport(context, given, ['team.staffing', await readInput(context, given)], (report) => {
        if (given.has('orders')) return [ordersView(report)];
        return isDrawn(context, given) ? [timelineView(report), ordersView(report)] : [staffingRows(report)];
      }),
  },
  {
    name: 'utilisation',
    summary: words.utilisationHelp,
    flags: [...flags, ...formatFlags],
    examples: ['report utilisation --month last'],
    run: async (context, given) =>
      printReport(context, given, ['team.utilisation', await readInput(context, given)], (report) => [
        utilisationView(report),
      ]),
  },
  {
    name: 'absences',
    summary: words.absencesHelp,
    flags: [...flags, ...formatFlags],
    examples: ['report absences --month last --csv'],
    run: async (context, given) =>
      printReport(context, given, ['team.absences', await readInput(context, given)], (report) => [
        absencesView(report),
      ]),
  },
];
