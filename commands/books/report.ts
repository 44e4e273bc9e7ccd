import { vatBases } from '../../src/api/areas/books/reports.ts';
import type { Output } from '../../src/api/index.ts';
import type { Day } from '../../src/domain/calendar.ts';
import { daysBetween, isMonth, periodOf } from '../../src/domain/calendar.ts';
import { parseDay } from '../../src/domain/typed-values.ts';
import { forecastText } from '../../src/i18n/books/forecast.ts';
import { ledgerText } from '../../src/i18n/books/ledger.ts';
import { reportCommandText as words } from '../../src/i18n/books/report-commands.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { billText } from '../../src/i18n/purchases/bills.ts';
import { accrualEntriesView, accrualsView } from '../../src/resources/books/reports/accruals.ts';
import { agedView } from '../../src/resources/books/reports/aged.ts';
import { incomeView, overviewView, paymentView, profitView } from '../../src/resources/books/reports/cash.ts';
import { forecastView } from '../../src/resources/books/reports/forecast.ts';
import { marginView, marginViews, suppliersView } from '../../src/resources/books/reports/margin.ts';
import { payablesView } from '../../src/resources/books/reports/payables.ts';
import { vatView } from '../../src/resources/books/reports/vat.ts';
import type { ReportView } from '../../src/resources/books/reports/view.ts';
import type { Command, Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { keepHeapSmall } from '../core/small-heap.ts';
import { formatFlags } from '../output/table.ts';
import { dayRangeFlags, readDayRange } from '../verbs/filters.ts';
import { parseChoice } from '../verbs/typed.ts';
import { printReport } from './print-report.ts';
import { taxVerbs } from './tax-reports.ts';
import { teamVerbs } from './team-reports.ts';

const periodFlags: readonly Flag[] = [
  ...dayRangeFlags.map((flag) => ({ ...flag, field: flag.name === 'from' ? 'start' : 'end' })),
  { name: 'year', value: 'YEAR', help: words.yearHelp },
];

async function readPeriod(
  context: Context,
  flags: Flags,
): Promise<Partial<Record<'start' | 'end' | 'year', string | undefined>>> {
  const { dateStart: start, dateEnd: end } = readDayRange(flags, await context.globals());
  return { start, end, year: flags.text('year') };
}

function cashVerb<Name extends 'overview' | 'income' | 'payment' | 'profit'>(
  name: Name,
  viewOf: (report: Output<`reports.${Name}`>) => ReportView,
): Verb {
  return {
    name,
    summary: words[name],
    flags: [...periodFlags, ...formatFlags],
    examples: [`report ${name} --year 2026`, `report ${name} --from 2026-07 --to 2026-09 --csv`],
    run: async (context, flags) =>
      printReport(context, flags, [`reports.${name}`, await readPeriod(context, flags)], (report) => [viewOf(report)]),
  };
}

const asOfFlag: Flag = { name: 'as-of', value: 'DATE', help: words.asOfHelp };

async function readAsOf(context: Context, flags: Flags): Promise<Day | undefined> {
  const { dateFormat, today } = await context.globals();
  return flags.parsed('as-of', (typed) => (isMonth(typed) ? periodOf(typed).end : parseDay(typed, dateFormat, today)));
}

const aged: Verb = {
  name: 'aged',
  summary: words.aged,
  flags: [asOfFlag, { name: 'customer', value: 'NAME', help: words.customerHelp }, ...formatFlags],
  examples: ['report aged', 'report aged --as-of 2026-06-30 --customer lumen'],
  async run(context, flags) {
    const input = { asOf: await readAsOf(context, flags), customer: flags.text('customer') };
    await printReport(context, flags, ['reports.aged', input], (report) => [agedView(report)]);
  },
};

const payables: Verb = {
  name: 'payables',
  summary: billText.payablesSummary,
  flags: [asOfFlag, { name: 'supplier', value: 'NAME', help: billText.requestOnlyHelp }, ...formatFlags],
  examples: ['report payables', 'report payables --supplier okapi'],
  async run(context, flags) {
    const input = { asOf: await readAsOf(context, flags), supplier: flags.text('supplier') };
    await printReport(context, flags, ['reports.payables', input], (report) => [payablesView(report)]);
  },
};

const accruals: Verb = {
  name: 'accruals',
  summary: ledgerText.accrualsSummary,
  flags: [asOfFlag, { name: 'entries', help: ledgerText.entriesHelp }, ...formatFlags],
  examples: ['report accruals --as-of 2026-12-31'],
  async run(context, flags) {
    await printReport(context, flags, ['reports.accruals', { asOf: await readAsOf(context, flags) }], (report) =>
      flags.has('entries') ? [accrualEntriesView(report)] : [accrualsView(report), accrualEntriesView(report)],
    );
  },
};

const DAYS_OF_A_LONG_REPORT = 366;

const vat: Verb = {
  name: 'vat',
  summary: words.vat,
  flags: [...periodFlags, { name: 'basis', value: 'NAME', help: words.basisHelp, choices: vatBases }, ...formatFlags],
  examples: ['report vat --from 2026-11 --to 2026-11'],
  async run(context, flags) {
    const input = { ...(await readPeriod(context, flags)), basis: flags.text('basis') };
    const formats = await context.formats();
    const { start, end = formats.globals.today } = input;
    if (start && daysBetween(start, end) > DAYS_OF_A_LONG_REPORT) await keepHeapSmall();
    await printReport(context, flags, ['reports.vat', input], (report) => [vatView(report, formats)]);
  },
};

const margin: Verb = {
  name: 'margin',
  summary: words.margin,
  flags: [...periodFlags, { name: 'by', value: 'NAME', help: words.byHelp, choices: marginViews }, ...formatFlags],
  examples: ['report margin --year 2026 --by consultant', 'report margin --by supplier'],
  async run(context, flags) {
    const choices = marginViews.map((name) => ({ value: name, name, label: commonText[name] }));
    const by = flags.parsed('by', (typed) => parseChoice(choices, typed));
    const input = { ...(await readPeriod(context, flags)), by: by === 'supplier' ? undefined : by };
    await printReport(context, flags, ['reports.margin', input], (report) =>
      by === 'supplier' ? [suppliersView(report)] : [marginView(report), suppliersView(report)],
    );
  },
};

const forecast: Verb = {
  name: 'forecast',
  summary: forecastText.summary,
  flags: [
    { name: 'weeks', value: 'N', help: forecastText.weeksHelp },
    { name: 'week', value: 'N', help: forecastText.weekHelp },
    { name: 'items', help: forecastText.itemsHelp },
    ...formatFlags,
  ],
  examples: ['report forecast', 'report forecast --weeks 26 --week 3'],
  async run(context, flags) {
    const input = { weeks: flags.text('weeks'), week: flags.text('week'), items: flags.has('items') };
    const formats = await context.formats();
    await printReport(context, flags, ['reports.forecast', input], (report) => [forecastView(report, formats)]);
  },
};

export const command: Command = {
  verbs: [
    cashVerb('overview', overviewView),
    cashVerb('income', incomeView),
    cashVerb('payment', paymentView),
    cashVerb('profit', profitView),
    forecast,
    aged,
    payables,
    vat,
    ...taxVerbs,
    accruals,
    margin,
    ...teamVerbs,
  ],
};
