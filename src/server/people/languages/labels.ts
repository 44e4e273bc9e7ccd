import { hasSameSlots, labelsByEnglish, labelsByKey, rekeyed } from '../../../domain/labels.ts';
import { oneLine, printable } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Labels } from '../../../i18n/text.ts';
import type { Wording } from '../../../i18n/wordings.ts';
import type { Row } from '../../tables.ts';

/** Only an added language loads every wording. */
async function wordings(): Promise<readonly Wording[]> {
  return (await import('../../../i18n/wordings.ts')).allWordings();
}

/** They are stored under keys, or under English wordings if they were given before texts had keys. */
export async function labelsOf(language: Pick<Row<'languages'>, 'labels'>): Promise<{ labels: Labels; byKey: Labels }> {
  const [stored, all] = [JSON.parse(language.labels), await wordings()];
  return { labels: labelsByEnglish(stored, all), byKey: labelsByKey(stored, all) };
}

/** Labels are drawn as the product's own words are, unfiltered, so nothing that steers a terminal may get in. */
function checkLabel(wording: string, label: string): void {
  const english = oneLine(wording.slice(0, 80));
  const isSafe = printable(label) === label && (wording.includes('\n') || !label.includes('\n'));
  if (!isSafe) throw invalidField('labels', peopleRuleText.labelControl({ english }));
  if (!hasSameSlots(label, wording)) throw invalidField('labels', peopleRuleText.labelSlots({ english }));
}

/** A label that was left blank is not translated yet, and so falls back to English. */
export async function labelsToStore(labels: Labels): Promise<Labels> {
  const all = await wordings();
  const englishOf = new Map(all.map(({ key, en }) => [key, en]));
  const translated = Object.entries(labels).filter(([, label]) => label.trim() !== '');
  for (const [name, label] of translated) checkLabel(englishOf.get(name) ?? name, label);
  return rekeyed(Object.fromEntries(translated), all);
}
