import { expect, test } from 'vitest';
import { labelsByEnglish, labelsByKey, rekeyed } from '../../src/domain/labels.ts';
import { formerNames } from '../../src/i18n/former-names.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import { languageText } from '../../src/i18n/people/languages.ts';
import { text, translator } from '../../src/i18n/text.ts';
import { allWordings } from '../../src/i18n/wordings.ts';

const all = await allWordings();
const speaking = (stored, wordings = all) =>
  translator('de', { ...labelsByEnglish(stored, wordings), ...labelsByKey(stored, wordings) });
const twins = [languageText.labelCount, mailboxText.labels];

test('two texts with the same English get their own labels, and a key wins over the English', () => {
  const stored = rekeyed({ 'mailbox.labels': 'Etiketten', Labels: 'Texte' }, all);
  expect(twins.map(speaking(stored))).toEqual(['Texte', 'Etiketten']);
  expect(twins.map(speaking({ 'mailbox.labels': 'Etiketten' }))).toEqual(['Labels', 'Etiketten']);
});

test('a label that was given by its English outlives a rewording', () => {
  const stored = rekeyed({ Icon: 'Symbol' }, all);
  const reworded = { ...languageText.icon, en: 'Picture' };
  expect(speaking(stored, [reworded])(reworded)).toBe('Symbol');
});

test('so does one that was stored by its English', () => {
  const [english] = formerNames['language.aboutExport'];
  expect(speaking({ [english]: 'Anleitung' })(languageText.aboutExport)).toBe('Anleitung');
});

test('a label whose slots are no longer its text’s gives way to the English', () => {
  const t = speaking({ 'language.inUse': 'Jetzt {code}.' });
  expect(t(languageText.inUse({ name: 'X' }))).toBe('Your language is now X.');
});

test('a singular and a plural translate apart, also after being stored as JSON', () => {
  const t = speaking({ 'language.unknownLabels.one': 'Einer', 'language.unknownLabels.other': '{count} Stück' });
  const stored = JSON.stringify([1, 3].map((count) => languageText.unknownLabels({ count })));
  expect(JSON.parse(stored).map(t)).toEqual(['Einer', '3 Stück']);
});

test('a text that was stored without a key translates by its English', () => {
  expect(speaking({ 'language.icon': 'Symbol' })(text('Icon', 'Icône'))).toBe('Symbol');
});

test('labels given by their English come back as they were, known or not', () => {
  const given = { Labels: 'Texte', 'No such wording': 'Nichts' };
  expect(labelsByEnglish(rekeyed(given, all), all)).toEqual(given);
});
