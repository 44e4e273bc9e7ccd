import { fold } from '../../../domain/plain-text.ts';
import { parseTerms } from '../../../domain/sales/due-terms.ts';

/** A status cell as the API's flag reads it. A word that is not known is left for the API to refuse. */
export function enabledFlag(cell: string | undefined): boolean | string | undefined {
  const word = fold(cell ?? '');
  if (/^(actif|activee?|active|x)$/.test(word)) return true;
  return /^(inactif|inactive|desactivee?)$/.test(word) ? false : cell;
}

export function languageCode(cell: string | undefined): string | undefined {
  const word = fold(cell ?? '');
  if (/^(francais|french)$/.test(word)) return 'fr';
  return /^(anglais|english)$/.test(word) ? 'en' : cell;
}

export function grouping(cell: string | undefined): string | undefined {
  const word = fold(cell ?? '');
  if (word === 'contrat') return 'agreement';
  return /^(cra|compte rendu d.activite)$/.test(word) ? 'timesheet' : cell;
}

/** `45 jours fin de mois` is `45-eom`, `Net 30` is `30`, and `à réception` is `0`. */
export function termsCode(cell: string | undefined): string | undefined {
  if (cell === undefined) return undefined;
  const words = fold(cell).replace(/[\s,+]+/g, ' ');
  if (
    /^((au |paiement )?comptant|(a |due on |on |upon )?(reception|receipt)( de (la )?facture)?|immediat(e|ely)?)$/.test(
      words,
    )
  )
    return '0';
  const code = words
    .replace(/fin de mois|end of (the )?month|fdm/, ' eom ')
    .replace(/(?<![a-z])(jours?|j|days?|d|nets?|le|on the|th|a|puis|then|date de facture)(?![a-z])\.?/g, ' ')
    .trim()
    .replace(/ +/g, '-');
  return parseTerms(code) ? code : cell;
}
