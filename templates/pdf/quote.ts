import { formatDay, formatPercent } from '../../src/domain/display.ts';
import { sumOf } from '../../src/domain/money.ts';
import type { PrintedMilestone, QuoteDocument, QuoteLine } from '../../src/domain/sales/printed-quote.ts';
import { invoicePdfText, pdfText } from '../../src/i18n/documents/pdf.ts';
import { quotePdfText as words } from '../../src/i18n/sales/quote-pdf.ts';
import type { Translate } from '../../src/i18n/text.ts';
import { drawFacts, type Fact } from './facts.ts';
import { drawSummary, formatMinor, heightOfSummary } from './invoice-summary.ts';
import { drawParties, startDocument } from './letterhead.ts';
import { lineColumns } from './line-columns.ts';
import { contactAndIdentityLines } from './party-lines.ts';
import { dueTermsInWords, offerInWords } from './quote-wording.ts';
import { drawSection } from './section.ts';
import { fullWidth, type RenderedPdf, type Sheet, type Span } from './sheet.ts';
import { drawStamp } from './stamp.ts';
import { type Column, drawTable } from './table.ts';
import { colors, page, styles } from './theme.ts';
import type { TotalRow } from './totals.ts';

const APPROVAL_HEIGHT = 88;
const BLANKS: Span = { x: page.left + 8, width: 260 };
const BLANK_HEIGHT = 18;
const SIGNATURE: Span = { x: page.right - 217, width: 209 };

/** A quote, or the agreement that it became. */
export async function renderQuote(document: QuoteDocument): Promise<RenderedPdf> {
  const { seller, buyer, terms, stage } = document;
  const title = stage === 'agreement' ? words.agreement : words.quote;
  const sheet = startDocument(document, title, {
    lines: document.lines.flatMap(({ reference, name }) => [reference, name]),
  });
  const { t } = sheet;
  const lines = document.lines.map((line) => ({
    ...line,
    detail: offerInWords(line.offer, document).map(t).join('\n'),
  }));
  const totals = totalRows(document);
  drawParties(sheet, [invoicePdfText.seller, seller], [words.customer, buyer], contactAndIdentityLines);
  drawFacts(sheet, facts(document, t));
  drawSection(sheet, words.subject, [document.notes], styles.body);
  drawTable(sheet, lineColumns(document, t, periodsOf(t)), lines, heightOfSummary(totals));
  drawSummary(sheet, document, totals);
  if (document.milestones.length > 0) {
    drawTable(sheet, scheduleColumns(document, t), document.milestones);
    sheet.y += 12;
  }
  const time = lines.some(({ offer }) => offer.kind === 'time') ? t(words.timeIsEstimated) : '';
  const due = t(dueTermsInWords(document.dueTerms));
  const stated = [time, due, terms.latePayment, terms.recoveryFee, terms.earlyPayment];
  drawSection(sheet, invoicePdfText.terms, stated, styles.small);
  if (stage === 'open') drawApproval(sheet, document);
  if (stage === 'declined') sheet.onEveryPage(() => drawStamp(sheet, words.declined));
  return sheet.finish();
}

function dayOn({ stationery }: QuoteDocument, day: string | null): string {
  return day ? formatDay(day, stationery.dateFormat) : '';
}

function facts(document: QuoteDocument, t: Translate): Fact[] {
  const [start, end] = [dayOn(document, document.period.start), dayOn(document, document.period.end)];
  return [
    [document.stage === 'agreement' ? words.asOf : words.quoteDate, dayOn(document, document.issueDate)],
    [words.validUntil, dayOn(document, document.validUntil)],
    [words.acceptedOn, dayOn(document, document.acceptedOn)],
    [pdfText.orderNumber, document.orderNumber],
    [pdfText.buyerReference, document.buyer.buyerReference],
    [invoicePdfText.servicePeriod, start === end ? start : t(invoicePdfText.period({ start, end }))],
  ];
}

function periodsOf(t: Translate): (line: QuoteLine) => string | undefined {
  return ({ offer: { every, isPart, quantity } }) =>
    every && !isPart ? t(words.periods[every]({ count: Number(quantity) })) : undefined;
}

function totalRows({ subtotalMinor, vatBreakdown, totalMinor, currency }: QuoteDocument): TotalRow[] {
  return [
    { label: invoicePdfText.subtotal, value: formatMinor(subtotalMinor, currency) },
    { label: invoicePdfText.vat, value: formatMinor(sumOf(vatBreakdown, 'vatMinor'), currency) },
    { label: invoicePdfText.total, value: formatMinor(totalMinor, currency), emphasis: 'banner' },
  ];
}

function scheduleColumns(document: QuoteDocument, t: Translate): Column<PrintedMilestone>[] {
  const { currency, stationery } = document;
  const share = ({ percent }: PrintedMilestone): string => formatPercent(percent, currency, stationery.percentPosition);
  return [
    { kind: 'main', heading: t(words.schedule), cell: ({ name }) => name },
    { kind: 'words', heading: t(words.when), cell: ({ date }) => dayOn(document, date) || t(words.whenReached) },
    { kind: 'figure', heading: t(words.share), cell: share },
    { kind: 'figure', heading: t(words.net), cell: ({ netMinor }) => formatMinor(netMinor, currency) },
  ];
}

/** It repeats the number and the total, as it may be alone on the page that comes back signed. */
function drawApproval(sheet: Sheet, document: QuoteDocument): void {
  sheet.reserve(APPROVAL_HEIGHT);
  const { t, y } = sheet;
  sheet.pdf.rect(fullWidth.x, y, fullWidth.width, APPROVAL_HEIGHT).lineWidth(0.5).stroke(colors.muted);
  sheet.write(t(words.approval), BLANKS, y + 5, styles.strong);
  sheet.write(t(words.returnSigned({ day: dayOn(document, document.validUntil) })), BLANKS, y + 18, styles.small);
  const total = formatMinor(document.totalMinor, document.currency);
  sheet.write(t(words.approved({ number: document.number, total })), SIGNATURE, y + 5, styles.body);
  sheet.write(t(words.signature), SIGNATURE, y + 18, styles.small);
  for (const [index, label] of [words.signatory, words.when, words.yourOrder].entries()) {
    const top = y + 35 + index * BLANK_HEIGHT;
    sheet.write(t(label), { ...BLANKS, width: 86 }, top, styles.small);
    sheet.rule({ x: BLANKS.x + 90, width: BLANKS.width - 90 }, top + 10);
  }
  sheet.y += APPROVAL_HEIGHT;
}
