import { type JournalEntry, journals, type Posting } from '../../domain/books/journal.ts';
import type { Day } from '../../domain/calendar.ts';
import { toFixed } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';

const HEADER = [
  'JournalCode',
  'JournalLib',
  'EcritureNum',
  'EcritureDate',
  'CompteNum',
  'CompteLib',
  'CompAuxNum',
  'CompAuxLib',
  'PieceRef',
  'PieceDate',
  'EcritureLib',
  'Debit',
  'Credit',
  'EcritureLet',
  'DateLet',
  'ValidDate',
  'Montantdevise',
  'Idevise',
];

function compactDay(day: Day | undefined): string {
  return day?.replaceAll('-', '') ?? '';
}

/** The layout has no quoting: a separator in a name becomes a space, and so does what would start a formula. */
function field(words: string | undefined): string {
  return oneLine(words ?? '')
    .replace(/[|"]/g, ' ')
    .replace(/^[\s=+@-]+/, '')
    .trim();
}

function lineOf(entry: JournalEntry, number: number, posting: Posting, precision: number): string[] {
  const { account, auxiliary, amountMinor, lettering, foreign } = posting;
  const amount = (minor: number): string => toFixed(Math.max(minor, 0), precision).replace('.', ',');
  const date = compactDay(entry.date);
  return [
    entry.journal,
    journals[entry.journal],
    String(number),
    date,
    field(account.code),
    field(account.name),
    field(auxiliary?.code),
    field(auxiliary?.name),
    field(posting.piece ?? entry.piece),
    date,
    field(entry.label),
    amount(amountMinor),
    amount(-amountMinor),
    lettering?.letters ?? '',
    compactDay(lettering?.date),
    date,
    foreign?.amount.replace('.', ',') ?? '',
    field(foreign?.currency),
  ];
}

/** Entries are numbered in the order given. A posting of nothing is left out, and so is an entry with no other. */
export function writeFec(entries: readonly JournalEntry[], precision: number): string {
  const lines = entries
    .map((entry) => ({
      ...entry,
      postings: entry.postings.filter(
        ({ amountMinor, foreign }) => amountMinor !== 0 || /[1-9]/.test(foreign?.amount ?? ''),
      ),
    }))
    .filter(({ postings }) => postings.length > 0)
    .flatMap((entry, index) => entry.postings.map((posting) => lineOf(entry, index + 1, posting, precision)));
  return [HEADER, ...lines].map((line) => `${line.join('\t')}\r\n`).join('');
}

export function fecFileName(siren: string, closing: Day): string {
  return `${siren}FEC${compactDay(closing)}.txt`;
}
