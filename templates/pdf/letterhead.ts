import { oneLine } from '../../src/domain/plain-text.ts';
import { pdfProblemText } from '../../src/i18n/documents/pdf.ts';
import type { Text } from '../../src/i18n/text.ts';
import { logoBox, readLogo } from './logo.ts';
import type { Sheet, Span } from './sheet.ts';
import { lineHeight, page, type Style, styles } from './theme.ts';

export interface AddressBlock {
  readonly label: Text;
  readonly name: string;
  readonly address: readonly string[];
  readonly details: readonly string[];
}

const LEFT: Span = { x: page.left, width: 235 };
/** Where the window of a French envelope falls. */
const RIGHT: Span = { x: page.right - 225, width: 225 };
const TITLE: Span = { x: page.right - 260, width: 260, align: 'right' };

/** The logo, or else the company's name, facing the document's title and number. */
export function drawLetterhead(sheet: Sheet, title: Text, number: string): void {
  const brandEnd = drawLogo(sheet)
    ? page.top + logoBox.height
    : sheet.block(oneLine(sheet.options.author), LEFT, page.top + 7, styles.brand);
  sheet.write(sheet.t(title), TITLE, page.top, styles.title);
  const titleEnd = sheet.block(oneLine(number), TITLE, page.top + lineHeight(styles.title), styles.number);
  sheet.y = Math.max(brandEnd, titleEnd) + 20;
}

function drawLogo(sheet: Sheet): boolean {
  const { stationery, archival } = sheet.options;
  if (!stationery.logo) return false;
  const logo = readLogo(stationery.logo);
  if ('reason' in logo || (logo.cmyk && archival)) {
    sheet.warnings.push('reason' in logo ? logo.reason : pdfProblemText.cmykLogo);
    return false;
  }
  sheet.pdf.image(logo.bytes, page.left, page.top, { fit: [logoBox.width, logoBox.height], valign: 'center' });
  return true;
}

export function drawParties(sheet: Sheet, seller: AddressBlock, buyer: AddressBlock): void {
  const columns = [
    { span: LEFT, lines: linesOf(sheet, seller, LEFT) },
    { span: RIGHT, lines: linesOf(sheet, buyer, RIGHT) },
  ];
  const rows = Math.max(...columns.map(({ lines }) => lines.length));
  const rowHeight = lineHeight(styles.body) + 0.4;
  // Each column is written whole, a page's worth at a time, so that selecting an address does not catch the other.
  for (let first = 0; first < rows; ) {
    sheet.reserve(rowHeight * 4);
    const count = Math.min(rows - first, Math.floor((sheet.bottom - sheet.y) / rowHeight));
    for (const { span, lines } of columns) {
      for (const [index, { words, style }] of lines.slice(first, first + count).entries()) {
        sheet.write(words, span, sheet.y + index * rowHeight + styles.body.size - style.size, style);
      }
    }
    sheet.y += count * rowHeight;
    first += count;
  }
  sheet.y += 16;
}

function linesOf(sheet: Sheet, block: AddressBlock, span: Span): { words: string; style: Style }[] {
  const set = (paragraphs: readonly string[], style: Style): { words: string; style: Style }[] =>
    paragraphs.flatMap((paragraph) => sheet.wrap(paragraph, span.width, style)).map((words) => ({ words, style }));
  return [
    ...set([sheet.t(block.label)], styles.label),
    ...set([oneLine(block.name)], styles.name),
    ...set(block.address, styles.body),
    ...set(block.details, styles.quiet),
  ];
}
