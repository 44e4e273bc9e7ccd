import { formatDay, formatDecimal, formatPrice } from '../../src/domain/display.ts';
import { documentKinds } from '../../src/domain/documents/kinds.ts';
import type { DocumentLine, InvoiceDocument, Party, PricedDocument } from '../../src/domain/documents/printed.ts';
import { compact } from '../../src/domain/identifiers.ts';
import { pdfText, invoicePdfText as words } from '../../src/i18n/documents/pdf.ts';
import { depositText } from '../../src/i18n/sales/deposits.ts';
import { type Text, type Translate, translator } from '../../src/i18n/text.ts';
import { drawFacts, type Fact } from './facts.ts';
import { drawSummary, formatMinor, formatRate, heightOfSummary, totalRows } from './invoice-summary.ts';
import { type AddressBlock, drawLetterhead, drawParties } from './letterhead.ts';
import { addressLines, contactLines, identityLines, legalNotice } from './party-lines.ts';
import { drawSection } from './section.ts';
import { fullWidth, type RenderedPdf, Sheet } from './sheet.ts';
import { type Column, drawTable } from './table.ts';
import { colors, page, styles } from './theme.ts';

export async function renderInvoice(document: InvoiceDocument): Promise<RenderedPdf> {
  return drawInvoice(document, { archival: false }).finish();
}

/** An invoice or a credit note, drawn and still open for an attachment. */
export function drawInvoice(document: InvoiceDocument, { archival }: { archival: boolean }): Sheet {
  const { seller, buyer, stationery, terms } = document;
  const t = translator(stationery.language);
  const { title, asksPayment } = documentKinds[document.kind];
  const sheet = new Sheet({
    title: `${t(title)} ${document.number}`,
    author: seller.name,
    smallPrint: legalNotice(seller, t),
    lines: document.lines.flatMap(({ reference, name, detail = '' }) => [reference, name, detail]),
    stationery,
    archival,
  });
  drawLetterhead(sheet, title, document.number);
  drawParties(sheet, addressBlock(words.seller, seller, sheet), addressBlock(words.buyer, buyer, sheet));
  drawFacts(sheet, facts(document, t));
  const totals = totalRows(document);
  drawTable(sheet, lineColumns(document, t), document.lines, heightOfSummary(totals));
  drawSummary(sheet, document, totals);
  drawSection(sheet, pdfText.notes, [document.notes], styles.body);
  if (asksPayment) {
    if (seller.iban) drawFacts(sheet, bankDetails(document));
    drawSection(sheet, words.terms, [terms.latePayment, terms.recoveryFee, terms.earlyPayment], styles.small);
  }
  if (document.draft) sheet.onEveryPage(() => drawStamp(sheet, words.draft));
  return sheet;
}

export function addressBlock(label: Text, party: Party, { t, options }: Sheet): AddressBlock {
  const details = [...contactLines(party), ...identityLines(party, t)];
  return { label, name: party.name, address: addressLines(party, options.stationery), details };
}

function facts(document: InvoiceDocument, t: Translate): Fact[] {
  const { dueDate, corrects, deducts = [], servicePeriod: period } = document;
  const day = (value: string): string => formatDay(value, document.stationery.dateFormat);
  const named = ({ number, issueDate }: { number: string; issueDate: string }): string =>
    t(words.corrected({ number, date: day(issueDate) }));
  const { dateLabel, asksPayment } = documentKinds[document.kind];
  return [
    [dateLabel, day(document.issueDate)],
    [words.dueDate, asksPayment && dueDate ? day(dueDate) : ''],
    [words.corrects, corrects ? named(corrects) : ''],
    [depositText.deducted, deducts.map(named).join(', ')],
    [pdfText.orderNumber, document.orderNumber],
    [pdfText.buyerReference, document.buyer.buyerReference],
    [pdfText.agreement, document.agreementNumber],
    [words.servicePeriod, period ? t(words.period({ start: day(period.start), end: day(period.end) })) : ''],
    [words.supply, t(words.supplies[document.supply])],
  ];
}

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

function bankDetails({ seller, number, draft }: InvoiceDocument): Fact[] {
  return [
    [words.iban, compact(seller.iban).replace(/.{4}(?=.)/g, '$& ')],
    [words.bic, compact(seller.bic)],
    [words.paymentReference, draft ? '' : number],
  ];
}

export function drawStamp(sheet: Sheet, word: Text): void {
  const style = { size: 84, color: colors.stamp, bold: true };
  sheet.pdf.save();
  sheet.pdf.rotate(-30, { origin: [page.width / 2, page.height / 2] }).fillOpacity(0.13);
  sheet.write(sheet.t(word), { ...fullWidth, align: 'center' }, page.height / 2 - style.size * 0.7, style);
  sheet.pdf.restore();
}
