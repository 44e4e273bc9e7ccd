import { addDays, addMonths, monthOf, type Period, periodOf } from '../../../src/domain/calendar.ts';
import { adjacentPeriod, lastTwelveMonths, quarterOf } from '../../../src/domain/periods.ts';
import { invalidField } from '../../../src/domain/problem.ts';
import { reportRuleText } from '../../../src/i18n/books/report-rules.ts';
import { reportScreenText as words } from '../../../src/i18n/books/report-screens.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { ReportView } from '../../../src/resources/books/reports/view.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import { choose } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';

type Dates = ReportView['dates'];

const periodFields: readonly Field[] = [
  { name: 'start', label: commonText.start, kind: 'day', required: true },
  { name: 'end', label: commonText.end, kind: 'day', required: true },
];

function presets({ globals }: App): [Text, Period][] {
  const { today, financial_year_start: start, financial_year_end: end } = globals;
  const month = periodOf(monthOf(today));
  return [
    [words.financialYear, { start, end }],
    [words.lastFinancialYear, adjacentPeriod({ start, end }, -1)],
    [words.twelveMonths, lastTwelveMonths(today)],
    [words.thisQuarter, quarterOf(today)],
    [words.lastQuarter, adjacentPeriod(quarterOf(today), -1)],
    [words.thisMonth, month],
    [words.lastMonth, adjacentPeriod(month, -1)],
  ];
}

async function askPeriod(app: App, current: Period): Promise<Period | undefined> {
  const chosen = await choose<Period | 'other'>(app, words.period, [
    ...presets(app).map(([label, value]) => ({ label: app.t(label), value })),
    { label: app.t(words.otherDates), value: 'other' },
  ]);
  if (chosen !== 'other') return chosen;
  return askFields(app, {
    title: words.period,
    fields: periodFields,
    initial: { ...current },
    submitLabel: words.show,
    asksBeforeLeaving: false,
    submit: (body) => {
      const period = { start: String(body.start), end: String(body.end) };
      if (period.end < period.start) throw invalidField('end', reportRuleText.endsBeforeStart(period));
      return period;
    },
  });
}

function askDay(app: App, asOf: string): Promise<Dates | undefined> {
  return askFields(app, {
    title: commonText.date,
    fields: [{ name: 'asOf', label: commonText.date, kind: 'day', required: true }],
    initial: { asOf },
    submitLabel: words.show,
    asksBeforeLeaving: false,
    submit: (body) => ({ asOf: String(body.asOf) }),
  });
}

/** A balance steps from one end of month to the next. */
function adjacent(dates: Dates, step: 1 | -1): Dates {
  if (!('asOf' in dates)) return adjacentPeriod(dates, step);
  const month = step === 1 ? monthOf(addDays(dates.asOf, 1)) : addMonths(monthOf(dates.asOf), -1);
  return { asOf: periodOf(month).end };
}

export function periodKeys(app: App, dates: Dates, show: (dates: Dates) => void): Binding[] {
  const ask = async (): Promise<void> => {
    const chosen = await ('asOf' in dates ? askDay(app, dates.asOf) : askPeriod(app, dates));
    if (chosen) show(chosen);
  };
  return [
    { keys: ['p'], label: 'asOf' in dates ? commonText.date : words.period, run: ask },
    { keys: ['<', '['], label: words.earlier, run: () => show(adjacent(dates, -1)) },
    { keys: ['>', ']'], label: words.later, run: () => show(adjacent(dates, 1)) },
  ];
}
