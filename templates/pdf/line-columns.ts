import { formatDecimal, formatPrice } from '../../src/domain/display.ts';
import type { DocumentLine, PricedDocument } from '../../src/domain/documents/printed.ts';
import { invoicePdfText as words } from '../../src/i18n/documents/pdf.ts';
import type { Translate } from '../../src/i18n/text.ts';
import { formatMinor, formatRate } from './invoice-summary.ts';
import type { Column } from './table.ts';

/** `counted` spells the quantity of a line that has a unit of its own. */
export function lineColumns<Line extends DocumentLine>(
  document: PricedDocument,
  t: Translate,
  counted?: (line: Line) => string | undefined,
): Column<Line>[] {
  const { currency, headings } = document;
  const quantity = (line: DocumentLine): string => {
    const figure = formatDecimal(line.quantity, currency);
    return line.unit === 'piece' ? figure : t(words[`${line.unit}s`]({ quantity: figure }));
  };
  const reference: Column<DocumentLine> = {
    kind: 'words',
    heading: t(words.reference),
    cell: (line) => line.reference,
  };
  return [
    ...(document.lines.some((line) => line.reference) ? [reference] : []),
    {
      kind: 'main',
      heading: headings.item || t(words.item),
      cell: ({ name, detail }) => (detail ? `${name}\n${detail}` : name),
    },
    {
      kind: 'figure',
      heading: headings.quantity || t(words.quantity),
      cell: (line) => counted?.(line) ?? quantity(line),
    },
    { kind: 'figure', heading: headings.price || t(words.price), cell: (line) => formatPrice(line.price, currency) },
    { kind: 'figure', heading: t(words.vat), cell: (line) => formatRate(document, line) },
    { kind: 'figure', heading: t(words.amount), cell: (line) => formatMinor(line.netMinor, currency) },
  ];
}
