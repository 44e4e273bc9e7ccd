import { formatDay } from '../../src/domain/display.ts';
import type { Minor } from '../../src/domain/money.ts';
import type { StatementDocument } from '../../src/domain/sales/statement.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { invoicePdfText } from '../../src/i18n/documents/pdf.ts';
import { accountStatementText as words } from '../../src/i18n/sales/statements.ts';
import type { Text } from '../../src/i18n/text.ts';
import { drawFacts } from './facts.ts';
import { formatMinor } from './invoice-summary.ts';
import { drawParties, startDocument } from './letterhead.ts';
import { bankFacts, contactLines } from './party-lines.ts';
import type { RenderedPdf, Sheet } from './sheet.ts';
import { type Column, drawTable } from './table.ts';
import { drawTotals, heightOfTotals, type TotalRow } from './totals.ts';

type Cells = Record<'date' | 'description' | 'dueDate' | 'debit' | 'credit' | 'balance', string>;

export async function renderStatement(document: StatementDocument): Promise<RenderedPdf> {
  const { seller, buyer, stationery, period, accounts } = document;
  const sheet = startDocument(document, words.title, {
    lines: accounts.flatMap(({ entries }) => entries.map(({ number }) => number)),
  });
  const { t } = sheet;
  const [start = '', end = ''] = [period.start, period.end].map((day) => formatDay(day, stationery.dateFormat));
  drawParties(sheet, [invoicePdfText.seller, seller], [commonText.customer, buyer], contactLines);
  drawFacts(sheet, [
    [words.period, t(invoicePdfText.period({ start, end }))],
    [commonText.currency, accounts.map(({ currency }) => currency.code).join(', ')],
  ]);
  for (const account of accounts) drawAccount(sheet, account, start);
  if (seller.iban && accounts.some(({ closingMinor }) => closingMinor > 0)) drawFacts(sheet, bankFacts(seller));
  return sheet.finish();
}

function drawAccount(sheet: Sheet, account: StatementDocument['accounts'][number], start: string): void {
  const { t, options } = sheet;
  const { currency, openingMinor, closingMinor } = account;
  const day = (value: string | null): string => (value ? formatDay(value, options.stationery.dateFormat) : '');
  const ifPositive = (minor: Minor): string => (minor > 0 ? formatMinor(minor, currency) : '');
  const rows: Partial<Cells>[] = [
    { date: start, description: t(words.opening), balance: formatMinor(openingMinor, currency) },
    ...account.entries.map(({ date, kind, number, dueDate, minor, balanceMinor }) => ({
      date: day(date),
      description: `${t(words.kinds[kind])} ${number}`.trim(),
      dueDate: day(dueDate),
      debit: ifPositive(minor),
      credit: ifPositive(-minor),
      balance: formatMinor(balanceMinor, currency),
    })),
  ];
  const column = (key: keyof Cells, heading: Text, kind: Column<Cells>['kind']): Column<Partial<Cells>> => ({
    kind,
    heading: t(heading),
    cell: (row) => row[key] ?? '',
  });
  const columns = [
    column('date', commonText.date, 'words'),
    column('description', commonText.description, 'main'),
    column('dueDate', invoicePdfText.dueDate, 'words'),
    ...(['debit', 'credit', 'balance'] as const).map((key) => column(key, words[key], 'figure')),
  ];
  const label = closingMinor < 0 ? words.inFavour : words.due;
  const total: TotalRow[] = [{ label, value: formatMinor(Math.abs(closingMinor), currency), emphasis: 'banner' }];
  drawTable(sheet, columns, rows, heightOfTotals(total) + 3);
  sheet.y += 3;
  drawTotals(sheet, total);
  sheet.y += 16;
}
