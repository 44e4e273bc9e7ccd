import { formerNames } from '../i18n/former-names.ts';
import { type Labels, labelUnder } from '../i18n/text.ts';
import type { Wording } from '../i18n/wordings.ts';

function slotsOf(pattern: string): string {
  return pattern.includes('{') ? [...new Set(pattern.match(/\{\w+\}/g))].sort().join() : '';
}

export function hasSameSlots(label: string, english: string): boolean {
  return slotsOf(label) === slotsOf(english);
}

/** What a text's label may be found under, the strongest first. */
export function namesOf({ key, en }: Wording): string[] {
  return [key, en, ...(formerNames[key] ?? [])];
}

/** The label of every text, by its key. It is blank if there is none, or if the text's slots have changed since. */
export function labelsByKey(labels: Labels, wordings: readonly Wording[]): Labels {
  const labelOf = (wording: Wording): string | undefined =>
    namesOf(wording)
      .map((name) => labelUnder(labels, name))
      .find((label) => label && hasSameSlots(label, wording.en));
  return Object.fromEntries(wordings.map((wording) => [wording.key, labelOf(wording) ?? '']));
}

/** The same labels, each under its English wording. Of two that share one, the first is kept. */
export function labelsByEnglish(labels: Labels, wordings: readonly Wording[]): Labels {
  const englishOf = new Map(wordings.map(({ key, en }) => [key, en]));
  const byEnglish = new Map<string, string>();
  for (const [name, label] of Object.entries(labels)) {
    const english = englishOf.get(name) ?? name;
    if (!byEnglish.has(english)) byEnglish.set(english, label);
  }
  return Object.fromEntries(byEnglish);
}

/** What to store: labels under their keys, which outlive a rewording, and any that no text answers to as they came. */
export function rekeyed(labels: Labels, wordings: readonly Wording[]): Labels {
  const keyed = Object.entries(labelsByKey(labels, wordings)).filter(([, label]) => label !== '');
  const known = new Set(wordings.flatMap(namesOf));
  return Object.fromEntries([...keyed, ...Object.entries(labels).filter(([name]) => !known.has(name))]);
}
