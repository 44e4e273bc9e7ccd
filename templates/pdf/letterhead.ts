import type { InvoiceDocument, Party } from '../../src/domain/documents/printed.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { pdfProblemText } from '../../src/i18n/documents/pdf.ts';
import { type Text, type Translate, translator } from '../../src/i18n/text.ts';
import { logoBox, readLogo } from './logo.ts';
import { addressLines, legalNotice } from './party-lines.ts';
import { Sheet, type SheetOptions, type Span } from './sheet.ts';
import { lineHeight, page, type Style, styles } from './theme.ts';

type NamedParty = readonly [label: Text, party: Party];
type Details = (party: Party, t: Translate) => readonly string[];

const LEFT: Span = { x: page.left, width: 235 };
/** Where the window of a French envelope falls. */
const RIGHT: Span = { x: page.right - 225, width: 225 };
const TITLE: Span = { x: page.right - 260, width: 260, align: 'right' };

/** A new sheet, which has its letterhead. */
export function startDocument(
  { seller, number, stationery }: Pick<InvoiceDocument, 'seller' | 'number' | 'stationery'>,
  title: Text,
  options: Pick<SheetOptions, 'lines' | 'archival'>,
): Sheet {
  const t = translator(stationery.language);
  const smallPrint = legalNotice(seller, t);
  const sheet = new Sheet({ ...options, title: `${t(title)} ${number}`, author: seller.name, smallPrint, stationery });
  drawLetterhead(sheet, title, number);
  return sheet;
}

/** The logo, or else the company's name, facing the document's title and number. */
function drawLetterhead(sheet: Sheet, title: Text, number: string): void {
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

/** `detailsOf` gives the lines under an address. */
export function drawParties(sheet: Sheet, seller: NamedParty, buyer: NamedParty, detailsOf: Details = () => []): void {
  const columns = [
    { span: LEFT, lines: linesOf(sheet, seller, LEFT, detailsOf) },
    { span: RIGHT, lines: linesOf(sheet, buyer, RIGHT, detailsOf) },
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

function linesOf(
  sheet: Sheet,
  [label, party]: NamedParty,
  span: Span,
  detailsOf: Details,
): { words: string; style: Style }[] {
  const set = (paragraphs: readonly string[], style: Style): { words: string; style: Style }[] =>
    paragraphs.flatMap((paragraph) => sheet.wrap(paragraph, span.width, style)).map((words) => ({ words, style }));
  return [
    ...set([sheet.t(label)], styles.label),
    ...set([oneLine(party.name)], styles.name),
    ...set(addressLines(party, sheet.options.stationery), styles.body),
    ...set(detailsOf(party, sheet.t), styles.quiet),
  ];
}
