import { accountNamer } from '../../domain/books/accounts.ts';
import type { ItemKey, NumberedEntry } from '../../domain/books/journal.ts';
import { lettersOf, type Posting } from '../../domain/books/journal.ts';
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

/** The day on which each item that is settled became so. */
export type Lettering = ReadonlyMap<ItemKey, Day>;

function lineOf(entry: NumberedEntry, posting: Posting, lettering: Lettering, precision: number): string[] {
  const { account, auxiliary, amountMinor, item, foreign } = posting;
  const amount = (minor: number): string => toFixed(Math.max(minor, 0), precision).replace('.', ',');
  const date = compactDay(entry.date);
  const settled = item && lettering.get(item);
  return [
    entry.journal.code,
    field(entry.journal.name),
    String(entry.number),
    date,
    field(account.code),
    field(account.name),
    field(auxiliary?.code),
    field(auxiliary?.name),
    field(posting.piece ?? entry.piece),
    date,
    field(posting.label ?? entry.label),
    amount(amountMinor),
    amount(-amountMinor),
    settled ? lettersOf(item) : '',
    compactDay(settled),
    date,
    foreign?.amount.replace('.', ',') ?? '',
    field(foreign?.currency),
  ];
}

export const FEC_HEADER = `${HEADER.join('\t')}\r\n`;

export function fecLines(
  entries: readonly NumberedEntry[],
  lettering: Lettering,
  precision: number,
  named = accountNamer([]),
): string {
  return entries
    .flatMap((entry) =>
      entry.postings.map(
        (posting) =>
          `${lineOf(entry, { ...posting, account: named(posting.account) }, lettering, precision).join('\t')}\r\n`,
      ),
    )
    .join('');
}

export function fecFileName(siren: string, closing: Day): string {
  return `${siren}FEC${compactDay(closing)}.txt`;
}
