import type { Output } from '../../../api/index.ts';
import { siteMap } from '../../../api/site-map.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { billText as words } from '../../../i18n/purchases/bills.ts';
import { joined, verbatim } from '../../../i18n/text.ts';
import { cell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import { amountColumns, figuresIn } from './aged.ts';
import { filtered, lists } from './links.ts';
import type { ReportView } from './view.ts';
import { term } from './view.ts';

/** A row for each payee or, when a supplier was asked for, for each of its bills. */
export function payablesView({ asOf, currency, rows, totals, bills }: Output<'reports.payables'>): ReportView {
  const figures = figuresIn(currency);
  const total = term('total', commonText.total);
  const frame = { title: words.payables, dates: { asOf }, note: words.payablesNote };
  const own = { label: words.payables, route: siteMap.payablesReport.route };
  if (bills)
    return {
      ...frame,
      title: joined([words.payables, ...rows.map(({ payee }) => verbatim(payee.label))], ' · '),
      columns: [{ key: 'bill', label: words.bill }, { key: 'duedate', label: words.dueDate }, ...amountColumns],
      rows: [
        ...bills.map((row) => ({
          cells: [row.bill.label, cell.day(row.duedate), ...figures(row)],
          links: () => [{ label: words.bill, route: recordRoute('bill', row.bill.value) }],
        })),
        { cells: [total, null, ...figures(totals)], isTotal: true },
      ],
    };
  return {
    ...frame,
    columns: [{ key: 'payee', label: words.payee }, ...amountColumns],
    rows: [
      ...rows.map(({ payee, kind, ...aged }) => ({
        cells: [payee.label, ...figures(aged)],
        links: () => [
          kind === 'person'
            ? filtered(lists.claim, { consultant: payee.value, status: 'approved' })
            : filtered(own, { asOf, supplier: payee.value }),
        ],
      })),
      { cells: [total, ...figures(totals)], isTotal: true },
    ],
  };
}
