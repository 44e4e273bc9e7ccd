import type { Download } from '../../../api/core/shapes.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { accountNamer } from '../../../domain/books/accounts.ts';
import type { NumberedEntry, Source } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { financialYearClosingIn, financialYearOf, isWithin, monthOf, periodOf } from '../../../domain/calendar.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { FEC_HEADER, fecFileName, fecLines } from '../../../formats/journal/fec.ts';
import { ledgerRuleText } from '../../../i18n/books/ledger.ts';
import { monthText } from '../../../i18n/books/month.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { currentYear, knownYear } from '../../reference/settings/financial-year.ts';
import { GrowingFile } from './growing-file.ts';
import type { Journals } from './journals.ts';
import { numberedMonths, openJournals } from './journals.ts';
import { letteringOf } from './lettering.ts';

type Asked = Parsed<'journal.documents'>;

const SIREN_DIGITS = 9;

function periodAsked(context: Context, { year, month }: Asked): Period {
  if (month && year) throw invalidField('month', ledgerRuleText.monthOrYear);
  if (month) return periodOf(month);
  return year ? financialYearClosingIn(knownYear(context), year) : currentYear(context);
}

/** Month by month, so that a year is never in memory at once. Each list is emptied, or it would outlive the next one's making. */
async function* entriesIn(context: Context, books: Journals, period: Period): AsyncGenerator<NumberedEntry[]> {
  for await (const { entries } of numberedMonths(context, books, monthOf(period.start), monthOf(period.end)))
    yield entries.splice(0).filter(({ date }) => isWithin(date, period));
}

async function exportJournals(
  context: Context,
  { opening = true, ...asked }: Parsed<'journal.export'>,
): Promise<Download> {
  const { company } = context;
  if (!company.siren) throw refused('no-siren', monthText.needsSiren);
  const period = periodAsked(context, asked);
  const books = await openJournals(context, periodOf(monthOf(period.end)).end);
  const closing = financialYearOf(knownYear(context), period.end).end;
  const file = new GrowingFile();
  file.add(FEC_HEADER);
  // A locked month keeps the names of its time, and the layout allows one for each account.
  const named = accountNamer(Object.values(books.chart.accounts));
  const write = async (entries: readonly NumberedEntry[]): Promise<void> => {
    for (const some of inBatches(entries))
      file.add(fecLines(some, await letteringOf(context, some, closing), books.chart.home.decimals, named));
  };
  // It stands outside the series, so that the other numbers are the same with it and without.
  if (opening && !asked.month) await write((await books.opening(period)).map((entry) => ({ ...entry, number: 0 })));
  for await (const entries of entriesIn(context, books, period)) await write(entries.splice(0));
  const siren = company.siren.slice(0, SIREN_DIGITS);
  return {
    // December's must not take the name of the year's.
    fileName: asked.month ? `${siren}-journal-${asked.month}.txt` : fecFileName(siren, period.end),
    contentType: 'text/plain; charset=utf-8',
    bytes: file.bytes(),
  };
}

/** An invoice and a credit note are drawn. Any other has its upload, if it has one. */
async function fileOf({ store }: Context, { noun, id }: Source): Promise<string | null | undefined> {
  if (noun === 'invoice' || noun === 'credit-note') return null;
  const [row] = await store.rows(noun === 'bill' ? 'bills' : noun === 'claim' ? 'claims' : 'payments', { id });
  return row?.attachment ?? undefined;
}

async function listDocuments(context: Context, asked: Asked): Promise<Output<'journal.documents'>> {
  const period = periodAsked(context, asked);
  const rows: Output<'journal.documents'>['rows'] = [];
  for await (const entries of entriesIn(
    context,
    await openJournals(context, periodOf(monthOf(period.end)).end),
    period,
  ))
    for (const { journal, number, sources = [] } of entries)
      for (const source of sources) {
        const file = await fileOf(context, source);
        if (file !== undefined) rows.push({ ...source, file, journal: journal.code, entry: number });
      }
  return { rows };
}

export const handlers: Handlers<'journal'> = { export: exportJournals, documents: listDocuments };
