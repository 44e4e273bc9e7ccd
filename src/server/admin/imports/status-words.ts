import { fold } from '../../../domain/plain-text.ts';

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

/** Drafts and cancelled invoices are no sales, and nothing is owed on them. */
export function isIssued(cell: string | undefined): boolean {
  return !/^(draft|brouillon|cancell?ed|void|annulee?)$/.test(fold(cell ?? ''));
}
