import { type Aged, ageBands } from '../../../api/areas/books/reports.ts';
import type { Option } from '../../../api/core/shapes.ts';
import type { Output } from '../../../api/index.ts';
import { siteMap } from '../../../api/site-map.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { creditText } from '../../../i18n/sales/credit.ts';
import { joined, verbatim } from '../../../i18n/text.ts';
import { type Cell, cell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import { filtered } from './links.ts';
import { type ReportColumn, type ReportView, term } from './view.ts';

export const amountColumns: readonly ReportColumn[] = [
  ...ageBands.map((band) => ({ key: band, label: reportText[band] })),
  { key: 'total', label: commonText.total },
];

export function figuresIn(currency: Option): (aged: Aged) => Cell[] {
  return (aged) => [...ageBands, 'total' as const].map((key) => cell.money(aged[key], currency));
}

/** A row for each customer or, when one was asked for, for each of their invoices. */
export function agedView({
  asOf,
  currency,
  rows,
  totals,
  invoices,
  onAccount = [],
}: Output<'reports.aged'>): ReportView {
  const figures = figuresIn(currency);
  const total = term('total', commonText.total);
  const frame = { title: reportText.aged, dates: { asOf }, note: reportText.agedNote };
  if (!invoices) {
    const own = { label: reportText.aged, route: siteMap.agedReport.route };
    return {
      ...frame,
      columns: [{ key: 'customer', label: commonText.customer }, ...amountColumns],
      rows: [
        ...rows.map((row) => ({
          cells: [row.customer.label, ...figures(row)],
          links: () => [filtered(own, { asOf, customer: row.customer.value })],
        })),
        { cells: [total, ...figures(totals)], isTotal: true },
      ],
    };
  }
  return {
    ...frame,
    title: joined([reportText.aged, ...rows.map(({ customer }) => verbatim(customer.label))], ' · '),
    columns: [
      { key: 'invoice', label: commonText.invoice },
      { key: 'duedate', label: reportText.dueDate },
      ...amountColumns,
    ],
    rows: [
      ...invoices.map((row) => ({
        cells: [row.invoice.label, cell.day(row.duedate), ...figures(row)],
        links: () => [{ label: commonText.invoice, route: recordRoute('invoice', row.invoice.value) }],
      })),
      ...onAccount.map((row) => ({
        cells: [
          term('on-account', creditText.onAccountNumber({ id: row.revenueId })),
          cell.day(row.date),
          ...figures(row),
        ],
        links: () => [{ label: creditText.onAccount, route: recordRoute('revenue', row.revenueId) }],
      })),
      { cells: [total, null, ...figures(totals)], isTotal: true },
    ],
  };
}
