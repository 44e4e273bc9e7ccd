import type { SupplierBill } from '../../api/areas/purchases/bills.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billText as words } from '../../i18n/purchases/bills.ts';
import { runText } from '../../i18n/purchases/runs.ts';
import { absenceText } from '../../i18n/work/absences.ts';
import type { Cell, Formats } from '../core/cell.ts';
import { cell, priceCell } from '../core/cell.ts';
import type { Overview } from '../core/overview.ts';
import { figure, tableOf } from '../core/overview.ts';
import { billStatusCell } from './bill-cells.ts';

/** The readable form of a bill, whatever file it came in. */
export function billOverview(bill: SupplierBill, { globals, t }: Formats): Overview {
  const { currency, difference, differenceDays } = bill;
  const money = (amount: number | null): Cell => (amount === null ? null : cell.money(amount, currency));
  const isCredit = bill.kind === 'credit';
  return {
    heading: [isCredit ? `${t(words.credit)} ${bill.number}` : bill.number, billStatusCell(bill), bill.supplier.label],
    facts: [
      [commonText.date, cell.day(bill.date)],
      [words.dueDate, isCredit ? null : cell.day(bill.duedate)],
      [commonText.agreement, cell.option(bill.agreement)],
      [commonText.month, bill.month && cell.month(bill.month)],
      [words.corrects, cell.option(bill.corrects)],
      [commonText.orderNumber, bill.orderNumber],
      [words.iban, bill.iban],
      [words.ibanConfirmedBy, cell.option(bill.ibanConfirmedBy)],
      [runText.labels.one, cell.option(bill.run)],
      [absenceText.reason, bill.reason],
    ],
    figures: [
      figure(words.net, money(bill.net)),
      figure(words.vat, money(bill.vat)),
      figure(commonText.total, money(bill.total)),
      figure(words.prepaid, money(bill.prepaid || null)),
      figure(words.amountDue, money(bill.amountDue)),
      figure(words.expected, money(bill.expected)),
      { ...figure(words.difference, money(difference || null)), tone: 'danger' },
      { ...figure(words.differenceDays, differenceDays ? cell.number(differenceDays) : null), tone: 'danger' },
    ],
    tables: [
      tableOf(words.lines, bill.services, [
        [commonText.name, 1, ({ name }) => name],
        [commonText.quantity, 1, ({ quantity }) => cell.number(quantity)],
        [commonText.price, 2, ({ price }) => priceCell(price, currency, globals)],
        [words.vat, 3, ({ rate }) => cell.percent(rate)],
        [words.net, 1, ({ net }) => money(net)],
      ]),
      tableOf(words.vat, bill.vatBreakdown.length > 1 ? bill.vatBreakdown : [], [
        [commonText.tax, 1, ({ rate }) => cell.percent(rate)],
        [words.net, 1, ({ base }) => money(base)],
        [words.vat, 1, ({ vat }) => money(vat)],
      ]),
      tableOf(words.settlements, bill.settlements, [
        [commonText.date, 1, ({ date }) => cell.day(date)],
        [
          commonText.reference,
          1,
          ({ against, payment }) => (against ? `${t(words.offset)} ${against.label}` : `#${payment?.value}`),
        ],
        [commonText.amount, 1, ({ amount }) => money(amount)],
      ]),
    ].filter(({ rows }) => rows.length > 0),
    warnings: bill.findings.map(({ message }) => message),
    notes: bill.notes ? [bill.notes] : [],
  };
}
