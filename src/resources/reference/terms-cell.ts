import { parseTerms } from '../../domain/sales/due-terms.ts';
import { figureText } from '../../i18n/books/figures.ts';
import { type Cell, cell } from '../core/cell.ts';

/** Terms of payment in words. */
export function termsCell(stored: string): Cell {
  const parsed = parseTerms(stored);
  if (!parsed) return null;
  const terms = figureText.terms[parsed.kind]({ days: parsed.days });
  const day = parsed.kind === 'days-then-month-end' && parsed.dayOfNextMonth;
  return cell.labelled(day ? figureText.termsOnDay({ terms, day }) : terms, stored);
}
