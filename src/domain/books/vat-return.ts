import type { Day } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import type { Decimal, Minor } from '../money.ts';
import { sum, sumOf } from '../money.ts';
import type { Source } from './journal.ts';
/** Some VAT that fell due or became deductible, with its base, in the default currency. */
export interface VatMove {
  readonly date: Day;
  /** `reverse` is a purchase whose VAT we both collect and deduct. */
  readonly side: 'sale' | 'purchase' | 'reverse';
  readonly category: string;
  readonly rate: Decimal;
  readonly baseMinor: Minor;
  readonly vatMinor: Minor;
  readonly isGoods?: boolean;
  readonly isAsset?: boolean;
  /** What is netted within one return, such as an invoice and its credit notes. */
  readonly item: string;
  readonly source: Source;
  readonly piece: string;
  readonly party: string;
  /** The customer's, on a sale under reverse charge. */
  readonly vatNumber?: string;
}

/** The French standard rate, at which a purchase under reverse charge is taxed. */
export const REVERSE_CHARGE_RATE: Decimal = '20';

/** In the order of form 3310-CA3. */
export const returnLines = [
  ...['A1', 'A3', 'B2', 'B5', 'E1', 'E2', 'F2', 'F8'],
  ...['08', '09', '9B', '10', 'T6', '14', '15', '16', '17'],
  ...['19', '20', '21', '22', '23', '25', '27', '28'],
] as const;
export type ReturnLine = (typeof returnLines)[number];

const linesByRate: Readonly<Record<string, ReturnLine>> = { 20: '08', 5.5: '09', 10: '9B', 8.5: '10', 2.1: 'T6' };

export interface Placed {
  readonly line: ReturnLine;
  readonly move: VatMove;
  /** The form has no minus sign, so a correction shows above zero on a line of its own. */
  readonly sign: 1 | -1;
}

function saleLines({ category, rate, isGoods }: VatMove, isCorrection: boolean): ReturnLine[] {
  if (rate !== '0') return isCorrection ? ['B5', '21'] : ['A1', linesByRate[rate] ?? '14'];
  if (isCorrection) return ['F8'];
  if (isGoods && category === 'G') return ['E1'];
  return [category === 'K' || (isGoods && category === 'AE') ? 'F2' : 'E2'];
}

function linesOf(move: VatMove, isCorrection: boolean): ReturnLine[] {
  if (move.side === 'sale') return saleLines(move, isCorrection);
  const deducted = isCorrection ? '15' : move.isAsset ? '19' : '20';
  if (move.side === 'purchase') return [deducted];
  if (isCorrection) return ['B5', '21', deducted];
  return [...(move.isGoods ? (['B2', '17'] as const) : (['A3'] as const)), linesByRate[move.rate] ?? '14', deducted];
}

/** A document that comes to less than nothing in the period corrects an earlier return. */
export function placeMoves(moves: readonly VatMove[]): Placed[] {
  return [
    ...groupBy(moves, ({ item, side, category, rate }) => `${item} ${side} ${category} ${rate}`).values(),
  ].flatMap((own) => {
    const sign = (sumOf(own, 'vatMinor') || sumOf(own, 'baseMinor')) < 0 ? -1 : 1;
    return own.flatMap((move) => linesOf(move, sign < 0).map((line): Placed => ({ line, move, sign })));
  });
}

/** Collected less deductible. */
export function vatDueOn(moves: readonly VatMove[]): Minor {
  return sum(moves.map(({ side, vatMinor }) => ({ sale: vatMinor, purchase: -vatMinor, reverse: 0 })[side]));
}

/** What the returns that came to these leave to carry forward. */
export function creditAfter(dues: readonly Minor[]): Minor {
  return dues.reduce((credit, due) => Math.max(credit - due, 0), 0);
}

export interface Filled {
  readonly line: ReturnLine;
  readonly baseMinor: Minor | null;
  readonly vatMinor: Minor | null;
}

const rateLines: readonly ReturnLine[] = [...Object.values(linesByRate), '14'];

export function fillReturn(placed: readonly Placed[], creditMinor: Minor): Filled[] {
  const byLine = groupBy(placed, ({ line }) => line);
  const totalOf = (line: ReturnLine, part: 'baseMinor' | 'vatMinor'): Minor =>
    sum((byLine.get(line) ?? []).map(({ move, sign }) => sign * move[part]));
  const vatOn = (lines: readonly ReturnLine[]): Minor => sum(lines.map((line) => totalOf(line, 'vatMinor')));
  const [gross, deductible] = [vatOn([...rateLines, '15']), vatOn(['19', '20', '21']) + creditMinor];
  const credit = Math.max(deductible - gross, 0);
  const worked: Partial<Record<ReturnLine, Minor>> = {
    16: gross,
    22: creditMinor,
    23: deductible,
    25: credit,
    27: credit,
    28: Math.max(gross - deductible, 0),
  };
  return returnLines.map((line) => {
    const isOperation = /^[A-F]/.test(line);
    return {
      line,
      baseMinor: isOperation || rateLines.includes(line) ? totalOf(line, 'baseMinor') : null,
      vatMinor: isOperation ? null : (worked[line] ?? totalOf(line, 'vatMinor')),
    };
  });
}
