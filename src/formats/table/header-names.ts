import { fold } from '../../domain/plain-text.ts';
import { CURRENCY_WORDS } from '../currency-words.ts';
import type { Column, Columns } from './columns.ts';
import { currencyMarks } from './number-spellings.ts';

const HEADER_CHARACTERS = 200;
const LOOSE_RANK = 1000;

/** A unit or a hint beside the name: `Débit euros`, `Amount (EUR)`, `Date [dd/mm/yyyy]`, `Remise en %`. */
const unitOrHint = new RegExp(
  String.raw`\([^()]*\)|\[[^[\]]*\]|\b(?:en |in )?(?:${CURRENCY_WORDS})\b|\b(?:en|in) (?=[%€$£])`,
  'g',
);

/** What a header says when it is not an amount on that basis. */
const contradicts = { gross: /\b(h\.?t|hors|excl\w*|ex|net|before)\b/, net: /\b(t\.?t\.?c|incl\w*|inc|gross|with)\b/ };
const otherScale = /\b(k|m)(?=[€$£]|eur|usd)|\b(cents?|centimes?|milliers|millions?|thousands?)\b/;
const moneyWord = /\b(prix|price|pu|tarif|tjm|rate|montant|amount|total|debit|credit|ttc|ht)\b/;

/** What a header or a cell says that its figure is. */
export type Sign = '%' | '€' | '';

export interface Claim {
  readonly key: string;
  /** The lowest is the best. */
  readonly rank: number;
}

/** What headers are compared on: letters and digits, whatever their case and accents. */
export function bareName(header: string): string {
  return fold(header.slice(0, HEADER_CHARACTERS)).replace(/[^\p{L}\p{N}]/gu, '');
}

export function currencyIn(header: string): string | undefined {
  return currencyMarks(header.slice(0, HEADER_CHARACTERS))[0];
}

export function signOf(written: string): Sign {
  if (written.includes('%')) return '%';
  return currencyIn(written) ? '€' : '';
}

/** Why a header of money cannot be this column as it stands, whatever it is mapped to. */
export function mismatchOf(header: string, { basis, measure }: Column): 'net' | 'gross' | 'scale' | undefined {
  const words = fold(header.slice(0, HEADER_CHARACTERS));
  if (!measure || !moneyWord.test(words)) return undefined;
  if (otherScale.test(words)) return 'scale';
  return basis && contradicts[basis].test(words) ? basis : undefined;
}

function fits({ kind, measure }: Column, sign: Sign, words: string): boolean {
  if (measure === 'rate') return sign !== '€';
  if (kind !== 'decimal' && kind !== 'time') return true;
  return sign !== '%' && !(measure && otherScale.test(words));
}

/**
 * Answers the column that a header names. `cellSign` is what its cells say, which counts where the header is silent. A
 * name that two columns share goes to the one that lists it, and else to the first.
 */
export function headerNames(columns: Columns): (header: string, cellSign?: Sign) => Claim | undefined {
  const entries = Object.entries(columns);
  const listed = entries.flatMap(([key, column]) => column.names.map((name, rank) => ({ name, key, rank, column })));
  const keys = entries.map(([key, column]) => ({ name: key, key, rank: column.names.length, column }));
  const names = new Map(
    [...listed, ...keys].toReversed().map((claim) => [bareName(claim.name) + signOf(claim.name), claim]),
  );
  return (header, cellSign = '') => {
    const words = fold(header.slice(0, HEADER_CHARACTERS));
    const sign = signOf(header);
    const named = (name: string): (typeof listed)[number] | undefined => {
      const claim = names.get(bareName(name) + (sign || cellSign)) ?? names.get(bareName(name));
      return claim && fits(claim.column, sign, words) ? claim : undefined;
    };
    const exact = named(words);
    if (exact) return exact;
    // A time zone takes nothing from a date's name.
    const zoned = named(words.replace(/\((utc|local)\)/, ''));
    if (zoned?.column.kind === 'day') return { key: zoned.key, rank: zoned.rank + (/local/.test(words) ? 0.25 : 0.5) };
    const loose = named(words.replace(unitOrHint, ''));
    if (!loose || (loose.column.basis && contradicts[loose.column.basis].test(words))) return undefined;
    return { key: loose.key, rank: loose.rank + LOOSE_RANK };
  };
}
