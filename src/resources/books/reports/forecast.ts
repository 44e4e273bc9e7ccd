import type { Output } from '../../../api/index.ts';
import { siteMap } from '../../../api/site-map.ts';
import { isWithin, monthOf } from '../../../domain/calendar.ts';
import { forecastText as words } from '../../../i18n/books/forecast.ts';
import { ledgerText } from '../../../i18n/books/ledger.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { joined } from '../../../i18n/text.ts';
import { type Cell, cell, type Formats, showCell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import { filtered, listOver } from './links.ts';
import { type ReportView, term } from './view.ts';

type Report = Output<'reports.forecast'>;
type Item = NonNullable<Report['items']>[number];

const nouns = {
  invoice: 'invoice',
  draft: 'invoice',
  unbilled: 'agreement',
  work: 'agreement',
  awaited: 'agreement',
  bill: 'bill',
  claim: 'claim',
  plan: 'plan',
} as const;

function routeOf({ kind, id, date, month }: Item): string {
  if (kind === 'vat') return `${siteMap.vatReturn.route}?month=${month}`;
  if (kind === 'booked') return listOver(siteMap.transactions, { start: date, end: date }).route;
  return recordRoute(nouns[kind], id ?? '');
}

function itemsView({ start, end, currency, weeks, week }: Report, items: readonly Item[]): ReportView {
  const own = weeks[(week ?? 0) - 1] ?? { start, end };
  return {
    title: week ? joined([words.title, words.weekOf({ number: week })], ' · ') : words.title,
    dates: { start: own.start, end: own.end },
    note: words.itemsNote,
    columns: [
      { key: 'date', label: commonText.date },
      { key: 'kind', label: commonText.type },
      { key: 'id', label: commonText.id, isForPrograms: true },
      { key: 'name', label: words.item },
      { key: 'party', label: ledgerText.party },
      { key: 'month', label: commonText.month },
      { key: 'amount', label: commonText.amount },
    ],
    rows: items.map((item) => ({
      cells: [
        cell.day(item.date),
        term(item.kind, words.kinds[item.kind]),
        item.id === null ? null : cell.id(item.id),
        item.name,
        item.party,
        item.month === null ? null : cell.month(item.month),
        cell.money(item.amount, currency),
      ],
      links: () => [{ label: words.item, route: routeOf(item) }],
    })),
  };
}

/** The weeks or, when they were asked for, the items. */
export function forecastView(report: Report, formats: Formats): ReportView {
  const { start, end, currency, weeks, lowest, items } = report;
  if (items) return itemsView(report, items);
  const money = (amount: number): Cell => cell.money(amount, currency);
  const series = {
    label: words.closing,
    months: weeks.map((week) => monthOf(week.end)),
    amounts: weeks.map(({ closing }) => closing),
  };
  const figures = ['opening', 'in', 'out', 'closing'] as const;
  return {
    title: words.title,
    dates: { start, end },
    note: words.lowest({
      amount: showCell(money(lowest.balance), formats),
      day: showCell(cell.day(lowest.date), formats),
    }),
    isAlarming: lowest.balance < 0,
    isTimeline: true,
    columns: [{ key: 'start', label: words.week }, ...figures.map((key) => ({ key, label: words[key] }))],
    rows: weeks.map((week, index) => ({
      cells: [cell.day(week.start), ...figures.map((key) => money(week[key]))],
      isTotal: isWithin(lowest.date, week),
      series,
      links: () => [filtered(siteMap.forecast, { weeks: weeks.length, week: index + 1 })],
    })),
  };
}
