import { oneLine, printable } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Labels } from '../../../i18n/text.ts';
import type { Row } from '../../tables.ts';

export function labelsOf(language: Row<'languages'>): Labels {
  return JSON.parse(language.labels);
}

function slotsOf(pattern: string): string {
  return [...new Set(pattern.match(/\{\w+\}/g))].sort().join();
}

/** Labels are drawn as the product's own words are, unfiltered, so nothing that steers a terminal may get in. */
function checkLabel(wording: string, label: string): void {
  const english = oneLine(wording.slice(0, 80));
  const isSafe = printable(label) === label && (wording.includes('\n') || !label.includes('\n'));
  if (!isSafe) throw invalidField('labels', peopleRuleText.labelControl({ english }));
  if (slotsOf(label) !== slotsOf(wording)) throw invalidField('labels', peopleRuleText.labelSlots({ english }));
}

/** A label that was left blank is not translated yet, and so falls back to English. */
export function checkedLabels(labels: Labels): Labels {
  const translated = Object.entries(labels).filter(([, label]) => label.trim() !== '');
  for (const [wording, label] of translated) checkLabel(wording, label);
  return Object.fromEntries(translated);
}
