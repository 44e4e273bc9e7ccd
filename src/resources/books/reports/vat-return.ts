import type { Output } from '../../../api/index.ts';
import { siteMap } from '../../../api/site-map.ts';
import type { Source } from '../../../domain/books/journal.ts';
import type { ReturnLine } from '../../../domain/books/vat-return.ts';
import { returnLineText, ledgerText as words } from '../../../i18n/books/ledger.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { joined, verbatim } from '../../../i18n/text.ts';
import type { Cell } from '../../core/cell.ts';
import { cell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import { filtered, lists } from './links.ts';
import type { ReportColumn, ReportView } from './view.ts';
import { term } from './view.ts';

type Report = Output<'reports.vatReturn'>;

const totalLines: readonly ReturnLine[] = ['16', '23', '25', '27', '28'];

const figures: readonly ReportColumn[] = [
  { key: 'base', label: reportText.base },
  { key: 'vat', label: reportText.vat },
];

/** The lines that are filled and the totals or, when one line was asked for, its documents. */
export function vatReturnView({ start, end, currency, lines, line, documents = [] }: Report): ReportView {
  const money = (amount: number | null): Cell => (amount === null ? null : cell.money(amount, currency));
  const frame = { dates: { start, end }, note: words.vatReturnNote };
  if (line)
    return {
      ...frame,
      title: joined([verbatim(line), returnLineText[line]], ' · '),
      columns: [
        { key: 'document', label: words.document },
        { key: 'date', label: commonText.date },
        { key: 'party', label: words.party },
        ...figures,
      ],
      rows: documents.map(({ noun, id, piece, date, party, base, vat }) => ({
        cells: [piece, cell.day(date), party, money(base), money(vat)],
        links: () => [{ label: words.document, route: recordRoute(noun as Source['noun'], id) }],
      })),
    };
  const own = { label: words.documents, route: siteMap.vatReturn.route };
  return {
    ...frame,
    title: words.vatReturn,
    columns: [{ key: 'line', label: words.line }, ...figures],
    rows: lines
      .filter((one) => one.base || one.vat || ['16', '23', '28'].includes(one.line))
      .map((one) => ({
        cells: [
          cell.labelled(joined([verbatim(one.line), returnLineText[one.line]], ' '), one.line),
          money(one.base),
          money(one.vat),
        ],
        isTotal: totalLines.includes(one.line),
        links: () =>
          totalLines.includes(one.line) || one.line === '22' ? [] : [filtered(own, { start, end, line: one.line })],
      })),
  };
}

export function desView({ start, end, currency, rows, total }: Output<'reports.des'>): ReportView {
  return {
    title: words.des,
    dates: { start, end },
    note: words.desNote,
    columns: [
      { key: 'customer', label: commonText.customer },
      { key: 'vatNumber', label: commonText.vatNumber },
      { key: 'month', label: commonText.month },
      { key: 'documents', label: words.documents },
      { key: 'amount', label: commonText.amount },
    ],
    rows: [
      ...rows.map(({ customer, vatNumber, month, documents, amount }) => ({
        cells: [customer, vatNumber, cell.month(month), documents.join(', '), cell.money(amount, currency)],
        links: () => [filtered(lists.invoices, { query: customer })],
      })),
      { cells: [term('total', commonText.total), null, null, null, cell.money(total, currency)], isTotal: true },
    ],
  };
}
