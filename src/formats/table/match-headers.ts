import { fold } from '../../domain/plain-text.ts';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import { CURRENCY_WORDS } from '../currency-words.ts';
import type { Column, Columns, ReadOptions } from './columns.ts';
import { currencyMarks } from './number-spellings.ts';
import { excerpt } from './sheet.ts';

const HEADER_CHARACTERS = 200;
const LOOSE_RANK = 1000;

/** A unit or a hint beside the name: `Débit euros`, `Amount (EUR)`, `Date [dd/mm/yyyy]`. */
const unitOrHint = new RegExp(String.raw`\([^()]*\)|\[[^[\]]*\]|\b(?:en |in )?(?:${CURRENCY_WORDS})\b`, 'g');

/** What a header says when it is not an amount on that basis. */
const contradicts = { gross: /\b(h\.?t|hors|excl\w*|ex|net|before)\b/, net: /\b(t\.?t\.?c|incl\w*|inc|gross|with)\b/ };

/** What headers are compared on: letters and digits, whatever their case and accents. */
export function bareName(header: string): string {
  return fold(header.slice(0, HEADER_CHARACTERS)).replace(/[^\p{L}\p{N}]/gu, '');
}

export interface Mapping {
  readonly header: string;
  /** From 0, where the header was given as `#3`. */
  readonly position: number | undefined;
  /** Empty to ignore the header. */
  readonly key: string;
}

export interface HeaderMatch {
  /** From a column's key to its place in the row. */
  readonly positions: ReadonlyMap<string, number>;
  /** How many headers were known by name, as opposed to by position. */
  readonly recognised: number;
  readonly unmet: readonly Mapping[];
  /** Places that have the same header as the one taken for `key`, or that hold it in another currency. */
  readonly rivals: readonly { readonly key: string; readonly position: number }[];
}

export interface HeaderMatcher {
  readonly mappings: readonly Mapping[];
  readonly match: (headers: readonly string[]) => HeaderMatch;
}

type Names = ReadonlyMap<string, { readonly key: string; readonly rank: number; readonly basis?: Column['basis'] }>;

/** A name that two columns share goes to the one that lists it, and else to the first. */
function namesOf(columns: Columns): Names {
  const listed = Object.entries(columns).flatMap(([key, { names }]) =>
    names.map((name, rank) => ({ name, key, rank })),
  );
  const keys = Object.entries(columns).map(([key, { names }]) => ({ name: key, key, rank: names.length }));
  return new Map(
    [...listed, ...keys]
      .toReversed()
      .map(({ name, key, rank }) => [bareName(name), { key, rank, basis: columns[key]?.basis }]),
  );
}

/** `--map` is understood either way round. */
function mappingsOf(map: ReadOptions['map'], columns: Columns, names: Names): Mapping[] {
  const keys = Object.keys(columns);
  const exactKey = (name: string): string | undefined => keys.find((key) => bareName(key) === bareName(name));
  const mappings = Object.entries(map ?? {}).map(([left, right]) => {
    const isReversed = right !== '' && !exactKey(right) && exactKey(left) !== undefined;
    const [header, name] = isReversed ? [right, left] : [left, right];
    const key = name === '' ? '' : (exactKey(name) ?? names.get(bareName(name))?.key);
    if (key === undefined)
      throw invalid(tableFileText.unknownKey({ key: excerpt(name), keys: keys.join(', ') }), 'bad-map');
    return { header, key, position: /^#[1-9]\d*$/.test(header) ? Number(header.slice(1)) - 1 : undefined };
  });
  const twice = keys.find((key) => mappings.filter((mapping) => mapping.key === key).length > 1);
  if (twice) throw invalid(tableFileText.mappedTwice({ key: twice }), 'bad-map');
  return mappings;
}

function claimOf(header: string, names: Names): { key: string; rank: number } | undefined {
  const exact = names.get(bareName(header));
  if (exact) return exact;
  const words = fold(header.slice(0, HEADER_CHARACTERS));
  const loose = names.get(bareName(words.replace(unitOrHint, '')));
  if (!loose || (loose.basis && contradicts[loose.basis].test(words))) return undefined;
  return { key: loose.key, rank: loose.rank + LOOSE_RANK };
}

function inOtherCurrencies(...headers: readonly [string, string]): boolean {
  const [one, other] = headers.map((header) => currencyMarks(header.slice(0, HEADER_CHARACTERS))[0]);
  const codeOf = (mark: string): string => (mark === '€' ? 'eur' : fold(mark).slice(0, 3));
  return one !== undefined && other !== undefined && codeOf(one) !== codeOf(other);
}

function matchRow(headers: readonly string[], mappings: readonly Mapping[], names: Names): HeaderMatch {
  const bare = headers.map(bareName);
  const placed = mappings.map((mapping) => ({
    mapping,
    at: mapping.position ?? bare.indexOf(bareName(mapping.header)),
  }));
  const met = placed.filter(({ at }) => at >= 0 && at < headers.length);
  const positions = new Map(met.filter(({ mapping }) => mapping.key).map(({ mapping, at }) => [mapping.key, at]));
  const claims = headers.flatMap((header, position) => {
    const claim = header === '' ? undefined : claimOf(header, names);
    return claim ? [{ ...claim, position }] : [];
  });
  const free = claims.filter(({ key, position }) => !positions.has(key) && !met.some(({ at }) => at === position));
  const rivals: { key: string; position: number }[] = [];
  for (const { key, position } of free.toSorted((a, b) => a.rank - b.rank)) {
    const taken = positions.get(key);
    if (taken === undefined) positions.set(key, position);
    else if (bare[taken] === bare[position] || inOtherCurrencies(headers[taken] ?? '', headers[position] ?? ''))
      rivals.push({ key, position });
  }
  const byName = met.filter(({ mapping }) => mapping.position === undefined).map(({ at }) => at);
  return {
    positions,
    recognised: new Set([...byName, ...claims.map(({ position }) => position)]).size,
    unmet: placed.filter((entry) => !met.includes(entry)).map(({ mapping }) => mapping),
    rivals,
  };
}

export function headerMatcher(columns: Columns, map: ReadOptions['map']): HeaderMatcher {
  const names = namesOf(columns);
  const mappings = mappingsOf(map, columns, names);
  return { mappings, match: (headers) => matchRow(headers, mappings, names) };
}
