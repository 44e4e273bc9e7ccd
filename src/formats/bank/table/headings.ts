import { ibanFault } from '../../domain/bank-details.ts';
import { fold } from '../../domain/plain-text.ts';
import { CURRENCY_WORDS } from '../currency-words.ts';
import type { FoundTable } from '../table/find-table.ts';
import { excerpt, shown } from '../table/sheet.ts';

const TITLE_CHARACTERS = 300;

const currencyMention = new RegExp(String.raw`€|£|\b(${CURRENCY_WORDS})\b|us\$`, 'i');
const currencyCodes: Readonly<Record<string, string>> = {
  '€': 'EUR',
  '£': 'GBP',
  EURO: 'EUR',
  EUROS: 'EUR',
  US$: 'USD',
};

function titlesOf(table: FoundTable): string[] {
  return table.titleRows.map(({ cells }) => cells.map(shown).join(' ').slice(0, TITLE_CHARACTERS));
}

/** Null for what names no one currency, such as `$`. */
export function currencyCode(written = ''): string | null {
  const bare = fold(written)
    .replace(/[^\p{L}\p{Sc}]/gu, '')
    .toUpperCase();
  return currencyCodes[bare] ?? (/^\p{L}+$/u.test(bare) ? excerpt(bare) : null);
}

/** The currency that the amounts' headers name, or the amounts themselves, or a balance above the table. */
export function currencyHint(table: FoundTable): string | null {
  const positions = ['amount', 'debit', 'credit'].flatMap((key) => table.positions.get(key) ?? []);
  const places = [
    ...positions.map((position) => table.headers[position] ?? ''),
    ...positions.map((position) => shown(table.rows[0]?.cells[position])),
    ...titlesOf(table).filter((title) => /\b(solde|balance|devise|currency)\b/i.test(title)),
  ];
  const mention = places.map((place) => currencyMention.exec(place)?.[0]).find(Boolean);
  return currencyCode(mention);
}

/** The IBAN or the account number in the title rows. */
export function accountHint(table: FoundTable): string {
  const titles = titlesOf(table);
  const ibans = titles.flatMap(
    (title) => title.match(/\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g) ?? [],
  );
  const numbers = titles.map((title) => /\b(?:compte|account)\b\D{0,40}?\b(\d{5,}[a-z]?\d*)\b/.exec(fold(title))?.[1]);
  return ibans.find((iban) => !ibanFault(iban)) ?? numbers.find(Boolean)?.toUpperCase() ?? '';
}
