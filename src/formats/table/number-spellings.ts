import { type Decimal, decimal } from '../../domain/money.ts';
import { readWithMark } from '../../domain/typed-values.ts';
import { CURRENCY_WORDS } from '../currency-words.ts';

const LONGEST_NUMBER = 80;

const currencyWord = new RegExp(
  String.raw`(?<![a-z])(?:${CURRENCY_WORDS}|(?:us|ca?|au?)(?=\$)|(?<=\$ ?)(?:us|ca))(?![a-z])`,
  'gi',
);

/** Moves a sign written after the figure (`12.50-`, `12.50 DR`) to its front. */
function withLeadingSign(written: string): string {
  const [, figure, sign = ''] = /^([^-+(]*\d[^-+(]*?)(-|\+|cr|dr|db)\s*\p{Sc}?$/iu.exec(written) ?? [];
  if (figure === undefined) return written;
  return /\+|cr/i.test(sign) ? figure : `-${figure}`;
}

/** `1.5210E+04` has all its digits. `1.2E+11` is what a narrow column left of a longer number, and is not read. */
function fromScientific(written: string): Decimal | undefined {
  const [, whole, fraction = '', exponent] = /^(-?\d)(?:[.,](\d+))?e([+-]?\d\d?)$/i.exec(written) ?? [];
  return whole && Number(exponent) <= fraction.length ? decimal(`${whole}.${fraction}0e${exponent}`) : undefined;
}

/** The signs and words in a cell that name a currency. */
export function currencyMarks(written: string): string[] {
  return [...(written.match(currencyWord) ?? []), ...(written.match(/\p{Sc}/gu) ?? [])];
}

/** A cell's figure, where it does not matter which decimal mark is meant. */
export function anyFigure(written: string): Decimal | undefined {
  const [point, comma] = numberReadings(written);
  return point ?? comma;
}

/** What a cell means with a decimal point, and with a decimal comma. */
export function numberReadings(written: string): [point: Decimal | undefined, comma: Decimal | undefined] {
  const scientific = fromScientific(written);
  if (scientific) return [scientific, scientific];
  // In `12 euros 50` the word is a decimal mark; dropping it would give 1250.
  if (written.length > LONGEST_NUMBER || /\d\s*\p{L}+\s*\d/u.test(written)) return [undefined, undefined];
  const plain = written
    .replace(currencyWord, '')
    .replace(/[−–‐‑]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();
  // The accounting format shows zero as a dash.
  if (/^\p{Sc}?\s*-\s*\p{Sc}?$/u.test(plain)) return ['0', '0'];
  const signed = withLeadingSign(plain);
  return [readWithMark(signed, '.'), readWithMark(signed, ',')];
}
