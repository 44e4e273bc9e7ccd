import type { Download } from '../../../api/core/shapes.ts';
import { type JournalEntry, usualAccounts } from '../../../domain/books/journal.ts';
import { financialYear, financialYearClosingIn } from '../../../domain/calendar.ts';
import { sum } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { fecFileName, writeFec } from '../../../formats/journal/fec.ts';
import { monthText } from '../../../i18n/books/month.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { bankBook } from './banks.ts';
import { readChart } from './chart.ts';
import { costBook } from './costs.ts';
import { customerBook } from './customers.ts';
import { byDate } from './invoice-events.ts';
import { supplierBook } from './suppliers.ts';

const SIREN_DIGITS = 9;

async function exportJournals(context: Context, input: { year?: number | undefined }): Promise<Download> {
  const { company, today } = context;
  if (!company.siren) throw refused('no-siren', monthText.needsSiren);
  const known = { start: company.year_start, end: company.year_end };
  const year = input.year ? financialYearClosingIn(known, input.year) : financialYear(known, today);
  const chart = await readChart(context);
  const books = [
    await customerBook(context, chart, year),
    await supplierBook(context, chart, year),
    await costBook(context, chart, year),
    await bankBook(context, chart, year),
  ];

  const balances = books.flatMap((book) => book.opening);
  const counterpart = {
    account: usualAccounts.opening,
    amountMinor: -sum(balances.map(({ amountMinor }) => amountMinor)),
  };
  const opening: JournalEntry = {
    journal: 'AN',
    date: year.start,
    piece: 'AN',
    label: 'Solde d’ouverture',
    postings: [...balances, counterpart],
  };
  const entries = [opening, ...books.flatMap((book) => book.entries).sort(byDate)];
  return {
    fileName: fecFileName(company.siren.slice(0, SIREN_DIGITS), year.end),
    contentType: 'text/plain; charset=utf-8',
    bytes: Buffer.from(writeFec(entries, chart.home.decimals)),
  };
}

export const handlers: Handlers<'journal'> = { export: exportJournals };
