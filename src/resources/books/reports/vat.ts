import type { Monthly } from '../../../api/areas/books/reports.ts';
import type { Output } from '../../../api/index.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import type { Text } from '../../../i18n/text.ts';
import { type Cell, cell, type Formats, showCell } from '../../core/cell.ts';
import { listOver, lists, salesLists } from './links.ts';
import { type Link, type ReportColumn, type ReportRow, type ReportView, term } from './view.ts';

const columns: readonly ReportColumn[] = [
  { key: 'section', label: reportText.section, isForPrograms: true },
  { key: 'line', label: reportText.section },
  { key: 'rate', label: reportText.rate, isForPrograms: true },
  { key: 'base', label: reportText.base },
  { key: 'vat', label: reportText.vat },
];

export function vatView(report: Output<'reports.vat'>, formats: Formats): ReportView {
  const { start, end, months, basis } = report;
  const money = (amount: number): Cell => cell.money(amount, report.currency);
  const sources = basis === 'invoices' ? salesLists(report) : [listOver(lists.revenues, report)];
  const totalRow = (section: string, label: Text, { amounts, total }: Monthly, links: Link[]): ReportRow => ({
    cells: [section, term('total', label), null, null, money(total)],
    isTotal: true,
    series: { label, months, amounts },
    links: () => links,
  });
  const collected = totalRow('collected', reportText.collected, report.collected, sources);
  const deductible = totalRow(
    'deductible',
    reportText.deductible,
    report.deductible,
    report.deductions.map(({ kind }) => listOver(lists[kind], report)),
  );
  const rates = report.rates.map(({ category, rate, base, vat }): ReportRow => {
    const shown = showCell(cell.percent(rate), formats) + (category === 'S' ? '' : ` (${category})`);
    const line = term(category, reportText.salesAt({ rate: shown }));
    return { ...collected, isTotal: false, cells: ['collected', line, cell.percent(rate), money(base), money(vat)] };
  });
  const deductions = report.deductions.map(
    ({ kind, base, vat }): ReportRow => ({
      ...deductible,
      isTotal: false,
      cells: ['deductible', term(kind, lists[kind].label), null, money(base), money(vat)],
      links: () => [listOver(lists[kind], report)],
    }),
  );
  const due = totalRow('due', report.due.total < 0 ? reportText.vatCredit : reportText.vatDue, report.due, []);
  return {
    title: reportText.vat,
    dates: { start, end },
    note: basis === 'invoices' ? reportText.invoicesNote : reportText.receiptsNote,
    columns,
    rows: [...rates, collected, ...deductions, deductible, due],
  };
}
