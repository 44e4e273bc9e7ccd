import { addDays, type Day } from '../calendar.ts';
import { fold } from '../plain-text.ts';

/** A direct debit can be claimed back for eight weeks, and a transfer comes back sooner. */
const UNDONE_WITHIN_DAYS = 90;

export interface Wording {
  readonly label: string;
  readonly counterparty: string;
  readonly reference: string;
}

const undoingWord =
  /\b(annul(ation|ee?)?|rejet(ee?)?|retour(nee?)?|impayee?|extourne|contre-?passation|revers(al|ed)|return(ed)?|rejected|unpaid|cancell?(ed|ation)|recall(ed)?|chargeback|storno)\b/;

/** Most formats have no mark for a reversal. A label is reason enough to hold a line back, but not to cancel it out. */
export function soundsLikeReversal({ label }: Pick<Wording, 'label'>): boolean {
  return undoingWord.test(fold(label));
}

export function earliestUndone(reversalDate: Day): Day {
  return addDays(reversalDate, -UNDONE_WITHIN_DAYS);
}

/** Negative where the two name different parties. */
function likeness(reversal: Wording, line: Wording): number {
  const [said, earlier] = [reversal, line].map(({ label, counterparty, reference }) => ({
    label: fold(label),
    party: fold(counterparty),
    reference: fold(reference),
  }));
  if (!said || !earlier || (said.party && earlier.party && said.party !== earlier.party)) return -1;
  const quotes = (words: string): number => Number(words !== '' && `${said.label} ${said.reference}`.includes(words));
  return (
    4 * quotes(earlier.reference) +
    2 * quotes(earlier.label) +
    Math.max(quotes(earlier.party), Number(said.party !== '' && said.party === earlier.party))
  );
}

/**
 * Of the lines of the opposite amount, latest first: those that a reversal is likeliest to undo. Lines that read alike
 * count as one, since it cannot matter which is taken.
 */
export function likeliestUndone<Line extends Wording>(reversal: Wording, lines: readonly Line[]): Line[] {
  const scored = lines.map((line) => ({ line, score: likeness(reversal, line) }));
  const best = Math.max(0, ...scored.map(({ score }) => score));
  const seen = new Set<string>();
  return scored.flatMap(({ line, score }) => {
    const wording = [line.label, line.counterparty, line.reference].join('\n');
    return score === best && !seen.has(wording) && seen.add(wording) ? [line] : [];
  });
}
