import { ibanFault } from '../../../domain/bank-details.ts';
import { fold } from '../../../domain/plain-text.ts';
import { CURRENCY_WORDS } from '../../currency-words.ts';
import { currencyIn } from '../../table/header-names.ts';
import { excerpt, type SheetRow, shown } from '../../table/sheet.ts';

const TITLE_CHARACTERS = 300;

const money = String.raw`(?:${CURRENCY_WORDS}|dollars?|\p{Sc})(?!\p{L})`;
/** Narrow, since a company may be named `CAD Conseil`. */
const namedCurrency = new RegExp(
  String.raw`\b(?:en|in) ${money}|\(${money}\)|^(?:compte|account) ${money}(?= n°| ?[\d:-]|$)|^${money} account`,
  'u',
);

const accountTitle = /^(compte|livret|carte|account|card|savings)\b/;
const movements = '(operations|mouvements|transactions|paiements|prelevements|virements|payments)';
const upcomingTitle = new RegExp(
  `^(${movements}( cartes?)? (a venir|en attente|en cours( de traitement)?|futur|prevu|programme|non comptabilise)e?s?|(pending|upcoming|scheduled|future) ${movements}|a venir|pending|upcoming)[ :()0-9]*$`,
);
const bookedTitle = new RegExp(
  `^((posted|booked|completed|cleared|past|recent|dernieres|liste des) )?${movements}|^historique`,
);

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

function currencyOf(titles: readonly string[]): string | undefined {
  const ofBalances = titles.filter((title) => /\b(solde|balance|devise|currency)\b/i.test(title));
  const named = titles.map((title) => namedCurrency.exec(fold(title))?.[0].replace(/dollars?/, '$') ?? '');
  return [...ofBalances, ...named].map(currencyIn).find(Boolean);
}

/** Whether the rows under a title are yet to be booked. Undefined for a row that starts no list. */
export function isUpcomingUnder(row: SheetRow): boolean | undefined {
  if (/^\d/.test(shown(row.cells[0])) || row.cells.filter(Boolean).length > 2) return undefined;
  const title = fold(titleOf(row));
  if (upcomingTitle.test(title)) return true;
  return accountTitle.test(title) || bookedTitle.test(title) ? false : undefined;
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
  const first = { account: accountIn(topTitles, pattern) ?? '', currency: currencyOf(topTitles) };
  const after = (rows: readonly SheetRow[], current: Heading): Heading => {
    const titles = rows.map(titleOf);
    const name = titles.find((title) => accountTitle.test(fold(title)));
    const account = accountIn(titles, pattern) ?? (name && (topTitles.includes(name) ? first.account : excerpt(name)));
    if (account === undefined || account === current.account) return current;
    return { account, currency: currencyOf(titles) ?? first.currency };
  };
  return { first, after };
}
