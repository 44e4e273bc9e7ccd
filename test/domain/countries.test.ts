import { expect, test } from 'vitest';
import { countryCode, countryName, isInFrance } from '../../src/domain/countries.ts';

test.each([
  [' fr ', 'FR'],
  ['FRANCE', 'FR'],
  ['Germany', 'DE'],
  ['Allemagne', 'DE'],
  ['etats unis', 'US'],
  ['U.S.A.', 'US'],
  ['UK', 'GB'],
  ['Royaume-Uni', 'GB'],
  ['The Netherlands', 'NL'],
  ['La Réunion', 'RE'],
  ["Côte d'Ivoire", 'CI'],
  ['Bosnia and Herzegovina', 'BA'],
  ['Saint Lucia', 'LC'],
  ['Hong Kong', 'HK'],
  ['Serbia', 'RS'],
  ['LA', 'LA'],
  ['et', 'ET'],
])('%s is %s', (typed, code) => {
  expect(countryCode(typed)).toBe(code);
});

test.each(['', 'Atlantis', 'EU', 'FX', 'ZZ', 'European Union'])('“%s” is no country', (typed) => {
  expect(countryCode(typed)).toBeUndefined();
});

test('a code is spelt out, and a name is kept', () => {
  expect([countryName('de', 'fr'), countryName('DE', 'en'), countryName('Deutschland', 'fr')]).toEqual([
    'Allemagne',
    'Germany',
    'Deutschland',
  ]);
});

test('the overseas departments are in France', () => {
  expect(['FR', 'Martinique', 'Belgique', ''].map(isInFrance)).toEqual([true, true, false, false]);
});
