import type { Period } from '../../src/domain/calendar.ts';
import { addMonths, periodOf } from '../../src/domain/calendar.ts';
import { monthsFrom } from '../../src/domain/periods.ts';
import { invalidField } from '../../src/domain/problem.ts';
import { parseAmount } from '../../src/domain/typed-values.ts';
import { ledgerRuleText, ledgerText as words } from '../../src/i18n/books/ledger.ts';
import { desView, vatReturnView } from '../../src/resources/books/reports/vat-return.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { formatFlags } from '../output/table.ts';
import { readMonth } from './month.ts';
import { printReport } from './print-report.ts';

/** A month as anywhere else, or a quarter: `2026-Q4`, and in French `2026-T4`. */
async function readMonths(context: Context, typed = 'last'): Promise<Period> {
  const [, year, quarter] = /^(\d{4})[- ]?[QT]([1-4])$/i.exec(typed) ?? [];
  if (year) return monthsFrom(addMonths(`${year}-01`, (Number(quarter) - 1) * 3), 3);
  if (/^\d+.?[QT]|^[QT]\d/i.test(typed)) throw invalidField('MONTH', ledgerRuleText.notPeriod({ typed }));
  return periodOf(await readMonth(context, typed));
}

const vatReturn: Verb = {
  name: 'vat-return',
  summary: words.vatReturnSummary,
  arguments: '[MONTH]',
  flags: [
    { name: 'line', value: 'LINE', help: words.lineHelp },
    { name: 'credit', value: 'AMOUNT', help: words.creditHelp },
    ...formatFlags,
  ],
  examples: ['report vat-return 2026-11', 'report vat-return 2026-Q4 --line 08'],
  async run(context, flags, [typed]) {
    const { currencies } = await context.globals();
    const credit = flags.parsed('credit', (amount) => parseAmount(amount, currencies));
    const input = { ...(await readMonths(context, typed)), credit, line: flags.text('line')?.padStart(2, '0') };
    await printReport(context, flags, ['reports.vatReturn', input], (report) => [vatReturnView(report)]);
  },
};

const des: Verb = {
  name: 'des',
  summary: words.desSummary,
  arguments: '[MONTH]',
  flags: formatFlags,
  examples: ['report des 2026-11'],
  run: async (context, flags, [typed]) =>
    printReport(context, flags, ['reports.des', await readMonths(context, typed)], (report) => [desView(report)]),
};

export const taxVerbs: readonly Verb[] = [vatReturn, des];
