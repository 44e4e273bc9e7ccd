import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { namesOf } from '../../src/domain/labels.ts';
import { wordingFiles } from '../../src/i18n/wording-files.ts';
import { allWordings, textsIn } from '../../src/i18n/wordings.ts';

const folder = new URL('../../src/i18n/', import.meta.url);
const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes('/'));
const all = await allWordings();
const wordings = new Set(all.map(({ en }) => en));

test.for(files)('the file to translate has all that %s says', (name) => {
  const source = readFileSync(new URL(name, folder), 'utf8');
  const written = [...source.matchAll(/\b(?:text|phrase|counted)\(\s*\[?\s*'([^'\\]+)'/g)].map(
    ([, english]) => english,
  );
  const missing = written.filter((english) => /\p{L}/u.test(english.replace(/\{\w+\}/g, '')) && !wordings.has(english));
  expect(missing, 'list the file in src/i18n/wording-files.ts, and export its texts').toEqual([]);
});

test('every text has a key, which is no other text’s and no English wording', async () => {
  const holders = new Map();
  const hold = (value) => {
    const isEntry = typeof value === 'function' || typeof value.en === 'string';
    if (!isEntry) return typeof value === 'object' && Object.values(value).forEach(hold);
    for (const { key, en } of textsIn(value)) {
      expect(key && !wordings.has(key), `the key of “${en}”`).toBe(true);
      expect(holders.get(key) ?? value, `two texts have the key ${key}: rename one`).toBe(value);
      holders.set(key, value);
    }
  };
  for (const load of wordingFiles) hold(await load());
  expect(holders.size).toBeGreaterThanOrEqual(all.length);
});

test('a text that is reworded or renamed after a release still answers to its former name', () => {
  const released = JSON.parse(readFileSync(new URL('../fixtures/released-labels.json', import.meta.url), 'utf8'));
  const keys = new Set(all.flatMap(namesOf));
  const reworded = all.flatMap((wording) => {
    const english = released[wording.key];
    return english && !namesOf(wording).includes(english) ? [[wording.key, english]] : [];
  });
  const newKeys = new Map(all.filter(({ key }) => !(key in released)).map(({ key, en }) => [en, key]));
  const renamed = Object.entries(released).flatMap(([key, english]) =>
    !keys.has(key) && newKeys.has(english) ? [[newKeys.get(english), key]] : [],
  );
  expect([...reworded, ...renamed], 'add these to src/i18n/former-names.ts').toEqual([]);
});
