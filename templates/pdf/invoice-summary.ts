import { type CurrencyFormat, formatDecimal, formatMoney, formatPercent } from '../../src/domain/display.ts';
import { documentKinds } from '../../src/domain/documents/kinds.ts';
import type { InvoiceDocument, PricedDocument } from '../../src/domain/documents/printed.ts';
import type { VatShare } from '../../src/domain/documents/totals.ts';
import { type Minor, sumOf, toFixed } from '../../src/domain/money.ts';
import { invoicePdfText as words } from '../../src/i18n/documents/pdf.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Sheet, Span } from './sheet.ts';
import { page, type Style, styles } from './theme.ts';
import { drawTotals, heightOfTotals, type TotalRow } from './totals.ts';

const GAP = 8;
const VAT_ROW_HEIGHT = 17;
const VAT_TABLE: Span = { x: page.left, width: 245 };
const VAT_COLUMNS: readonly Span[] = [
  { x: page.left + 8, width: 66 },
  { x: page.left + 78, width: 82, align: 'right' },
  { x: page.left + 165, width: 72, align: 'right' },
];

export function formatMinor(amount: Minor, currency: CurrencyFormat): string {
  return formatMoney(toFixed(amount, currency.precision), currency);
}

/** A rate, with a mark that leads to its reason when the invoice gives one. */
export function formatRate(document: PricedDocument, { rate, category }: Pick<VatShare, 'rate' | 'category'>): string {
  const percent = formatPercent(rate, document.currency, document.stationery.percentPosition);
  const note = exemptions(document).findIndex((share) => share.category === category);
  return note < 0 ? percent : `${percent} (${note + 1})`;
}

export function heightOfSummary(totals: readonly TotalRow[]): number {
  return GAP + heightOfTotals(totals);
}

/** The VAT by rate on the left, the totals on the right, and under them what explains the VAT. */
export function drawSummary(sheet: Sheet, document: PricedDocument, totals: readonly TotalRow[]): void {
  sheet.reserve(heightOfSummary(totals));
  const top = sheet.y + GAP;
  sheet.y = top;
  drawTotals(sheet, totals);
  const totalsEnd = sheet.y;
  sheet.y = top;
  const turned = drawVatTable(sheet, document);
  sheet.y = (turned ? sheet.y : Math.max(sheet.y, totalsEnd)) + GAP;
  for (const [index, share] of exemptions(document).entries()) {
    sheet.flow(`(${index + 1}) ${share.exemptionReason}`, styles.body);
  }
  if (document.homeVat) sheet.flow(sheet.t(homeVat(document, document.homeVat)), styles.body);
  if (document.terms.vatOnDebits) sheet.flow(document.terms.vatOnDebits, styles.body);
  sheet.y += 12;
}

function exemptions(document: PricedDocument): InvoiceDocument['vatBreakdown'] {
  return document.vatBreakdown.filter((share) => share.exemptionReason && share.category !== 'S');
}

export function totalRows(document: InvoiceDocument): TotalRow[] {
  const row = (label: Text, amount: Minor): TotalRow => ({ label, value: formatMinor(amount, document.currency) });
  const netMinor = sumOf(document.vatBreakdown, 'baseMinor');
  const changeMinor = netMinor - document.subtotalMinor;
  const discount = [row(changeMinor < 0 ? words.discount : words.adjustment, changeMinor), row(words.net, netMinor)];
  const settled = [
    ...(document.creditedMinor ? [row(words.credited, -document.creditedMinor)] : []),
    ...(document.paidMinor ? [row(words.paid, -document.paidMinor)] : []),
  ];
  const { totalLabel, asksPayment } = documentKinds[document.kind];
  const total = row(totalLabel, document.totalMinor);
  const ending: TotalRow[] =
    asksPayment && settled.length > 0
      ? [{ ...total, emphasis: 'strong' }, ...settled, { ...row(words.due, document.dueMinor), emphasis: 'banner' }]
      : [{ ...total, emphasis: 'banner' }];
  return [
    row(words.subtotal, document.subtotalMinor),
    ...(changeMinor === 0 ? [] : discount),
    row(words.vat, sumOf(document.vatBreakdown, 'vatMinor')),
    ...ending,
  ];
}

/** Says whether the table ran on to another page. */
function drawVatTable(sheet: Sheet, document: PricedDocument): boolean {
  let turned = false;
  const drawRow = (cells: readonly string[], style: Style): void => {
    turned = sheet.reserve(VAT_ROW_HEIGHT) || turned;
    for (const [index, span] of VAT_COLUMNS.entries()) sheet.write(cells[index] ?? '', span, sheet.y + 2.5, style);
    sheet.y += VAT_ROW_HEIGHT;
  };
  drawRow([words.vatRate, words.vatBase, words.vat].map(sheet.t), styles.label);
  sheet.rule(VAT_TABLE, sheet.y - 1);
  for (const share of document.vatBreakdown) {
    const amounts = [share.baseMinor, share.vatMinor].map((amount) => formatMinor(amount, document.currency));
    drawRow([formatRate(document, share), ...amounts], styles.quiet);
  }
  return turned;
}

function homeVat(document: PricedDocument, home: NonNullable<InvoiceDocument['homeVat']>): Text {
  return words.homeVat({
    home: home.currency.code,
    foreign: document.currency.code,
    amount: formatMinor(home.vatMinor, home.currency),
    rate: formatDecimal(home.rate, home.currency),
  });
}
