import { expect, test } from 'vitest';
import { formatLongMonth } from '../../src/domain/display.ts';
import { spellFrenchDates } from '../../src/domain/french-dates.ts';
import { phrase, translator } from '../../src/i18n/text.ts';

test.each([
  ['comptabilisée le 2026-11-01.', 'comptabilisée le 1 nov. 2026.'],
  ['clôturés jusqu’à 2026-10, et', 'clôturés jusqu’à octobre 2026, et'],
  ['lancez month lock 2026-10', 'lancez month lock 2026-10'],
  ['le 2026-11-01-A', 'le 2026-11-01-A'],
])('%s reads %s', (written, shown) => {
  expect(spellFrenchDates(written)).toBe(shown);
});

test('« de » is elided before a month that starts with a vowel', () => {
  const t = translator('fr');
  const days = phrase('Days of {month}', 'Jours de {month}');
  expect(['04', '08', '10', '11'].map((month) => t(days({ month: formatLongMonth(`2026-${month}`, t) })))).toEqual([
    'Jours d’avril 2026',
    'Jours d’août 2026',
    'Jours d’octobre 2026',
    'Jours de novembre 2026',
  ]);
});
