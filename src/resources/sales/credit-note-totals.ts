import type { CreditNote } from '../../api/areas/sales/credit-notes.ts';
import { exact } from '../../domain/money.ts';
import { commonText } from '../../i18n/core/common.ts';
import { documentLabelText } from '../../i18n/documents/labels.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { documentText } from '../../i18n/sales/screens.ts';
import type { Text } from '../../i18n/text.ts';
import { type Cell, cell, type Formats, showCell } from '../core/cell.ts';

/** As its PDF has them: the lines' net, their share of the invoice's discount, the VAT at each rate and the total. */
export function creditNoteTotals(note: CreditNote, formats: Formats): [Text, Cell][] {
  const money = (amount: number): Cell => cell.money(amount, note.currency);
  const discount = note.vatBreakdown.reduce((left, { base }) => left.plus(base), exact(-note.subtotal)).toNumber();
  const vat = note.vatBreakdown.map(({ rate, base, vat }): [Text, Cell] => [
    documentLabelText.vatAt({ rate: showCell(cell.percent(rate), formats), base: showCell(money(base), formats) }),
    money(vat),
  ]);
  const discounts: [Text, Cell][] = discount === 0 ? [] : [[invoiceText.discount, money(discount)]];
  return [[commonText.subtotal, money(note.subtotal)], ...discounts, ...vat, [documentText.total, money(note.total)]];
}
