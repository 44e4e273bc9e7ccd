import { fold } from '../../domain/plain-text.ts';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import type { Columns, ReadOptions } from './columns.ts';
import { bareName, currencyIn, headerNames, type Sign, signOf } from './header-names.ts';
import { excerpt } from './sheet.ts';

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
  /** The places that `--map` named, also to ignore them. */
  readonly mapped: ReadonlySet<number>;
  /** How many headers were known by name, as opposed to by position. */
  readonly recognised: number;
  readonly unmet: readonly Mapping[];
  /** Places that have the same header as the one taken for `key`, that hold it in another currency, or rival it. */
  readonly rivals: readonly { readonly key: string; readonly position: number }[];
}

export interface HeaderMatcher {
  readonly mappings: readonly Mapping[];
  /** `signs` are what the cells under each header say that they are. */
  readonly match: (headers: readonly string[], signs?: readonly Sign[]) => HeaderMatch;
}

type Names = ReturnType<typeof headerNames>;

/** `--map` is understood either way round. */
function mappingsOf(map: ReadOptions['map'], columns: Columns, names: Names): Mapping[] {
  const keys = Object.keys(columns);
  const exactKey = (name: string): string | undefined => keys.find((key) => bareName(key) === bareName(name));
  const mappings = Object.entries(map ?? {}).map(([left, right]) => {
    const isReversed = right !== '' && !exactKey(right) && exactKey(left) !== undefined;
    const [header, name] = isReversed ? [right, left] : [left, right];
    const key = name === '' ? '' : (exactKey(name) ?? names(name)?.key);
    if (key === undefined)
      throw invalid(tableFileText.unknownKey({ key: excerpt(name), keys: keys.join(', ') }), 'bad-map');
    return { header, key, position: /^#[1-9]\d*$/.test(header) ? Number(header.slice(1)) - 1 : undefined };
  });
  const twice = keys.find((key) => mappings.filter((mapping) => mapping.key === key).length > 1);
  if (twice) throw invalid(tableFileText.mappedTwice({ key: twice }), 'bad-map');
  return mappings;
}

function inOtherCurrencies(...headers: readonly [string, string]): boolean {
  const [one, other] = headers.map(currencyIn);
  const codeOf = (mark: string): string => (mark === '€' ? 'eur' : fold(mark).slice(0, 3));
  return one !== undefined && other !== undefined && codeOf(one) !== codeOf(other);
}

/** `TVA (%)` and `TVA (€)` have the same letters. */
function placeOf(wanted: string, headers: readonly string[], bare: readonly string[]): number {
  const name = bareName(wanted);
  const same = headers.findIndex((header, at) => bare[at] === name && signOf(header) === signOf(wanted));
  return same === -1 ? bare.indexOf(name) : same;
}

function matchRow(
  headers: readonly string[],
  signs: readonly Sign[],
  mappings: readonly Mapping[],
  names: Names,
  columns: Columns,
): HeaderMatch {
  const bare = headers.map(bareName);
  const placed = mappings.map((mapping) => ({
    mapping,
    at: mapping.position ?? placeOf(mapping.header, headers, bare),
  }));
  const met = placed.filter(({ at }) => at >= 0 && at < headers.length);
  const positions = new Map(met.filter(({ mapping }) => mapping.key).map(({ mapping, at }) => [mapping.key, at]));
  const claims = headers.flatMap((header, position) => {
    const claim = header === '' ? undefined : names(header, signs[position]);
    return claim ? [{ ...claim, position }] : [];
  });
  const free = claims.filter(({ key, position }) => !positions.has(key) && !met.some(({ at }) => at === position));
  const rivals: { key: string; position: number }[] = [];
  for (const { key, position } of free.toSorted((a, b) => a.rank - b.rank)) {
    const taken = positions.get(key);
    if (taken === undefined) positions.set(key, position);
    else if (
      bare[taken] === bare[position] ||
      columns[key]?.rivalledBy?.test(bare[position] ?? '') ||
      inOtherCurrencies(headers[taken] ?? '', headers[position] ?? '')
    )
      rivals.push({ key, position });
  }
  const byName = met.filter(({ mapping }) => mapping.position === undefined).map(({ at }) => at);
  return {
    positions,
    mapped: new Set(met.map(({ at }) => at)),
    recognised: new Set([...byName, ...claims.map(({ position }) => position)]).size,
    unmet: placed.filter((entry) => !met.includes(entry)).map(({ mapping }) => mapping),
    rivals,
  };
}

export function headerMatcher(columns: Columns, map: ReadOptions['map']): HeaderMatcher {
  const names = headerNames(columns);
  const mappings = mappingsOf(map, columns, names);
  return { mappings, match: (headers, signs = []) => matchRow(headers, signs, mappings, names, columns) };
}
