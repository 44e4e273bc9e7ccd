import { ibanFault } from '../../../domain/bank-details.ts';
import { fold } from '../../../domain/plain-text.ts';
import { currencyIn } from '../../table/header-names.ts';
import { excerpt, type SheetRow, shown } from '../../table/sheet.ts';

const TITLE_CHARACTERS = 300;

/** What the titles above some movements say of them. */
export interface Heading {
  readonly account: string;
  /** A sign or a word. */
  readonly currency: string | undefined;
}

function titleOf({ cells }: SheetRow): string {
  return cells.map(shown).join(' ').slice(0, TITLE_CHARACTERS).trim();
}

function accountIn(titles: readonly string[], pattern: RegExp | undefined): string | undefined {
  const ibans = titles.flatMap(
    (title) => title.match(/\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g) ?? [],
  );
  const numbers = titles.map(
    (title) =>
      pattern?.exec(title)?.[0] ?? /\b(?:compte|account|livret)\b\D{0,40}?\b(\d{5,}[a-z]?\d*)\b/.exec(fold(title))?.[1],
  );
  return ibans.find((iban) => !ibanFault(iban)) ?? numbers.find(Boolean)?.toUpperCase();
}

function currencyOfBalance(titles: readonly string[]): string | undefined {
  return titles
    .filter((title) => /\b(solde|balance|devise|currency)\b/i.test(title))
    .map(currencyIn)
    .find(Boolean);
}

/**
 * Answers the heading that titles further down a file start, or else `current`. One that names an account and gives no
 * number goes by that name, so that no two accounts are ever merged.
 */
export function headingsUnder(
  top: readonly SheetRow[],
  pattern: RegExp | undefined,
): { first: Heading; after: (rows: readonly SheetRow[], current: Heading) => Heading } {
  const topTitles = top.map(titleOf);
  const first = { account: accountIn(topTitles, pattern) ?? '', currency: currencyOfBalance(topTitles) };
  const after = (rows: readonly SheetRow[], current: Heading): Heading => {
    const titles = rows.map(titleOf);
    const name = titles.find((title) => /^(compte|livret|carte|account|card|savings)\b/.test(fold(title)));
    const account = accountIn(titles, pattern) ?? (name && (topTitles.includes(name) ? first.account : excerpt(name)));
    if (account === undefined || account === current.account) return current;
    return { account, currency: currencyOfBalance(titles) ?? first.currency };
  };
  return { first, after };
}
