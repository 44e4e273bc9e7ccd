import { type Decimal, exact } from '../../domain/money.ts';

/**
 * Whether a file writes these figures, which all go one way, with a minus. Corrections go the other way, and are the
 * fewer or else the smaller.
 */
export function areMostlyNegative(figures: readonly Decimal[]): boolean {
  const signed = figures.filter((figure) => figure !== '0');
  const lead = signed.filter((figure) => figure.startsWith('-')).length * 2 - signed.length;
  if (lead !== 0) return lead > 0;
  const total = signed.reduce((sum, figure) => sum.plus(figure), exact(0));
  return total.eq(0) ? (signed[0]?.startsWith('-') ?? false) : total.lt(0);
}
