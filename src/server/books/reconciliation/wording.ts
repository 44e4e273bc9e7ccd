import { fold } from '../../../domain/plain-text.ts';

/** An invoice number such as `FA-2026-11-007` is this many runs of letters or digits at most. */
const MAX_RUNS = 6;
const PAYEE_WORDS = 3;

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

const legalForms = wordSet('sa sas sasu sarl eurl sci snc scop ei ltd limited llc inc plc gmbh ag bv nv srl spa co');

/** What banks put around a name, and what changes from one month's line to the next. */
const bankWords = wordSet(`achat card carte cb debit direct ech emis fact facture inst mandat mdt paiement payment pos
  prelevement prlv purchase recu ref sepa transfer vir virement virt de du des la le les et en par pour from to the of and
  janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre january february march april may
  june july august september october november december`);

function runsOf(words: string): string[] {
  return fold(words).match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** A number or a reference as it is compared: `INV-00001`, `inv 00001` and `INV00001` are one. */
export function bareNumber(number: string): string {
  return runsOf(number).join('');
}

/** Every number that these words may spell. A run of digits is never split, so `INV-12` is not in `INV-123`. */
export function numbersIn(words: string): Set<string> {
  const runs = runsOf(words);
  const numbers = new Set<string>();
  for (const start of runs.keys()) {
    let number = '';
    for (const run of runs.slice(start, start + MAX_RUNS)) {
      number += run;
      numbers.add(number);
    }
  }
  return numbers;
}

/** The words that tell one name from another. */
export function nameWords(name: string): string[] {
  return runsOf(name).filter((word) => word.length > 1 && !legalForms.has(word) && !bankWords.has(word));
}

/** `PRLV LOYER NOVEMBRE 2026` and `PRLV SEPA LOYER DECEMBRE` are both `loyer`. */
export function payeeKey({ label, counterparty }: { label: string; counterparty: string }): string {
  return nameWords(counterparty || label)
    .filter((word) => !/\d/.test(word))
    .slice(0, PAYEE_WORDS)
    .join(' ');
}
