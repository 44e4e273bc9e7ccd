import { formatDay, formatLongMonth } from '../../src/domain/display.ts';
import type { TimesheetDocument } from '../../src/domain/documents/printed.ts';
import { isInDays, spellTime, totalsByUnit } from '../../src/domain/work/booked-time.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { pdfText, timesheetPdfText as words } from '../../src/i18n/documents/pdf.ts';
import { type Text, type Translate, verbatim } from '../../src/i18n/text.ts';
import { roundTripText } from '../../src/i18n/work/round-trip.ts';
import { drawFacts } from './facts.ts';
import { drawParties, startDocument } from './letterhead.ts';
import { drawSection } from './section.ts';
import type { RenderedPdf, Sheet, Span } from './sheet.ts';
import { type Column, drawTable } from './table.ts';
import { colors, page, styles } from './theme.ts';
import { drawCalendar, formatDays, formatTime, serviceKey, timeOf } from './timesheet-calendar.ts';
import { drawTotals, heightOfTotals, type TotalRow } from './totals.ts';

type Service = TimesheetDocument['services'][number];

const SIGNATURE = { width: 240, height: 74 };

export async function renderTimesheet(document: TimesheetDocument): Promise<RenderedPdf> {
  const { seller, buyer, stationery, services } = document;
  const sheet = startDocument(document, words.timesheet, {
    lines: services.flatMap(({ name, agreementNumber, orderNumber }) => [name, agreementNumber, orderNumber]),
  });
  const { t } = sheet;
  const totals = totalsByUnit(services.flatMap(timeOf)).map(({ unit, total }) =>
    t(spellTime([{ unit, day: total }], (figure) => formatDays(figure, document))),
  );
  const total = totals.map(
    (value, index): TotalRow =>
      index === 0 ? { label: words.total, value, emphasis: 'strong' } : { label: verbatim(''), value },
  );
  drawParties(sheet, [words.seller, seller], [words.buyer, buyer]);
  drawFacts(sheet, [
    [words.month, formatLongMonth(document.month, t)],
    [words.consultant, document.consultant],
    [words.worked, totals.join(' + ')],
    [words.status, t(document.approved ? words.approved : words.notApproved)],
    [roundTripText.approvedBy, document.approvedBy ?? ''],
    [roundTripText.approvedOn, document.approvedOn ? formatDay(document.approvedOn, stationery.dateFormat) : ''],
  ]);
  drawCalendar(sheet, document);
  drawTable(sheet, columns(document, t), services, heightOfTotals(total) + 3);
  sheet.y += 3;
  drawTotals(sheet, total);
  sheet.y += 8;
  drawSection(sheet, pdfText.notes, [document.notes], styles.body);
  sheet.reserve(SIGNATURE.height);
  drawSignature(sheet, page.left, words.consultantSigns, document.consultant, words.dateAndSignature);
  drawSignature(sheet, page.right - SIGNATURE.width, words.customerSigns, buyer.name, words.nameDateAndSignature);
  return sheet.finish();
}

function columns(document: TimesheetDocument, t: Translate): Column<Service>[] {
  const { services } = document;
  const key: Column<Service> = { kind: 'words', heading: '', cell: (row) => serviceKey(services.indexOf(row)) };
  const order: Column<Service> = { kind: 'words', heading: t(pdfText.orderNumber), cell: (row) => row.orderNumber };
  return [
    ...(services.length > 1 ? [key] : []),
    { kind: 'main', heading: t(words.service), cell: (row) => row.name },
    { kind: 'words', heading: t(pdfText.agreement), cell: (row) => row.agreementNumber },
    ...(services.some((row) => row.orderNumber) ? [order] : []),
    {
      kind: 'figure',
      heading: t(services.every(isInDays) ? words.days : commonText.quantity),
      cell: (row) => formatTime(timeOf(row), document, t),
    },
  ];
}

function drawSignature(sheet: Sheet, x: number, role: Text, name: string, hint: Text): void {
  const inner: Span = { x: x + 8, width: SIGNATURE.width - 16 };
  const [firstLine = '', ...rest] = sheet.wrap(name, inner.width, styles.body);
  sheet.pdf.rect(x, sheet.y, SIGNATURE.width, SIGNATURE.height).lineWidth(0.5).stroke(colors.rule);
  sheet.write(sheet.t(role), inner, sheet.y + 6, styles.label);
  sheet.write(sheet.t(hint), { ...inner, align: 'right' }, sheet.y + 6, styles.small);
  sheet.write(rest.length > 0 ? `${firstLine}…` : firstLine, inner, sheet.y + 17, styles.body);
}
