import { formatDay } from '../../src/domain/display.ts';
import { documentKinds } from '../../src/domain/documents/kinds.ts';
import type { InvoiceDocument } from '../../src/domain/documents/printed.ts';
import { pdfText, invoicePdfText as words } from '../../src/i18n/documents/pdf.ts';
import { depositText } from '../../src/i18n/sales/deposits.ts';
import type { Translate } from '../../src/i18n/text.ts';
import { drawFacts, type Fact } from './facts.ts';
import { drawSummary, heightOfSummary, totalRows } from './invoice-summary.ts';
import { drawParties, startDocument } from './letterhead.ts';
import { lineColumns } from './line-columns.ts';
import { bankFacts, contactAndIdentityLines } from './party-lines.ts';
import { drawSection } from './section.ts';
import type { RenderedPdf, Sheet } from './sheet.ts';
import { drawStamp } from './stamp.ts';
import { drawTable } from './table.ts';
import { styles } from './theme.ts';

export async function renderInvoice(document: InvoiceDocument): Promise<RenderedPdf> {
  return drawInvoice(document, { archival: false }).finish();
}

/** An invoice or a credit note, drawn and still open for an attachment. */
export function drawInvoice(document: InvoiceDocument, { archival }: { archival: boolean }): Sheet {
  const { seller, buyer, terms, draft, number } = document;
  const { title, asksPayment } = documentKinds[document.kind];
  const sheet = startDocument(document, title, {
    lines: document.lines.flatMap(({ reference, name, detail = '' }) => [reference, name, detail]),
    archival,
  });
  const { t } = sheet;
  drawParties(sheet, [words.seller, seller], [words.buyer, buyer], contactAndIdentityLines);
  drawFacts(sheet, facts(document, t));
  const totals = totalRows(document);
  drawTable(sheet, lineColumns(document, t), document.lines, heightOfSummary(totals));
  drawSummary(sheet, document, totals);
  drawSection(sheet, pdfText.notes, [document.notes], styles.body);
  if (asksPayment) {
    if (seller.iban) drawFacts(sheet, [...bankFacts(seller), [words.paymentReference, draft ? '' : number]]);
    drawSection(sheet, words.terms, [terms.latePayment, terms.recoveryFee, terms.earlyPayment], styles.small);
  }
  if (draft) sheet.onEveryPage(() => drawStamp(sheet, words.draft));
  return sheet;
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
