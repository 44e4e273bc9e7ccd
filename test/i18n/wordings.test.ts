import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allWordings } from '../../src/i18n/wordings.ts';

const folder = new URL('../../src/i18n/', import.meta.url);
const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes('/'));
const wordings = new Set(await allWordings());

test.for(files)('the file to translate has all that %s says', (name) => {
  const source = readFileSync(new URL(name, folder), 'utf8');
  const written = [...source.matchAll(/\b(?:text|phrase|counted)\(\s*\[?\s*'([^'\\]+)'/g)].map(
    ([, english]) => english,
  );
  const missing = written.filter((english) => /\p{L}/u.test(english.replace(/\{\w+\}/g, '')) && !wordings.has(english));
  expect(missing, 'list the file in src/i18n/wording-files.ts, and export its texts').toEqual([]);
});
