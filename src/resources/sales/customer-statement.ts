import type { CustomerStatement } from '../../api/areas/sales/customer-accounts.ts';
import { reportText } from '../../i18n/books/reports.ts';
import { commonText } from '../../i18n/core/common.ts';
import { accountStatementText as words } from '../../i18n/sales/statements.ts';
import { joined, verbatim } from '../../i18n/text.ts';
import { filtered, lists } from '../books/reports/links.ts';
import type { ReportColumn, ReportRow, ReportView } from '../books/reports/view.ts';
import { type Cell, cell, type Formats, showCell } from '../core/cell.ts';
import { recordRoute } from '../core/record-routes.ts';

const columns: readonly ReportColumn[] = [
  { key: 'date', label: commonText.date },
  { key: 'kind', label: commonText.type, isForPrograms: true },
  { key: 'number', label: commonText.number, isForPrograms: true },
  { key: 'description', label: commonText.description },
  { key: 'duedate', label: reportText.dueDate, isForPrograms: true },
  { key: 'debit', label: words.debit },
  { key: 'credit', label: words.credit },
  { key: 'balance', label: words.balance },
  { key: 'currency', label: commonText.currency, isForPrograms: true },
];

/** Each currency in turn, from its opening balance to its closing one. */
export function statementView(
  { customer, start, end, accounts, credit }: CustomerStatement,
  formats: Formats,
): ReportView {
  const { t } = formats;
  const rows = accounts.flatMap(({ currency, opening, entries, closing }): ReportRow[] => {
    const ifAny = (amount: number): Cell => (amount === 0 ? null : cell.money(amount, currency));
    const bound = (kind: 'opening' | 'closing', day: string, amount: number): ReportRow => ({
      cells: [
        cell.day(day),
        kind,
        null,
        t(words[kind]),
        null,
        null,
        null,
        cell.money(amount, currency),
        currency.label,
      ],
      isTotal: true,
    });
    const moves = entries.map(({ date, kind, number, invoiceId, duedate, debit, credit, balance }) => ({
      cells: [
        cell.day(date),
        kind,
        number,
        `${t(words.kinds[kind])} ${number}`.trim(),
        cell.day(duedate),
        ifAny(debit),
        ifAny(credit),
        cell.money(balance, currency),
        currency.label,
      ],
      links: () => [
        invoiceId === null
          ? filtered(lists.revenues, { customer: customer.value, onAccount: 'true' })
          : { label: commonText.invoice, route: recordRoute('invoice', invoiceId) },
      ],
    }));
    return [bound('opening', start, opening), ...moves, bound('closing', end, closing)];
  });
  const amounts = credit.map(({ amount, currency }) => showCell(cell.money(amount, currency), formats)).join(' + ');
  return {
    title: joined([words.title, verbatim(customer.label)], ' · '),
    dates: { start, end },
    note: amounts ? words.creditToday({ amounts }) : words.note,
    columns,
    rows,
  };
}
