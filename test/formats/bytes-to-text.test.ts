import { describe, expect, it } from 'vitest';
import { bytesToText } from '../../src/formats/bytes-to-text.ts';
import { windows1252 } from './table/files.ts';

const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'Windows-1252': windows1252,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe.each(Object.entries(encodings))('%s', (_, save) => {
  it.each([
    ['nothing', ''],
    ['one word', 'Nom'],
    ['one accent, as its last character', 'Nom\nà'],
    ['one euro sign', 'Nom;Prix\r\nA;5 €\r\n'],
    ['a first word that starts as an image does', 'BMCE Bank\r\nDate;Libellé\r\n'],
    ['a declaration of another encoding', '<?xml version="1.0" encoding="ISO-8859-15"?><a>Société</a>'],
    ['one accent, after 5 MB', `${'a;bcd efg;123\n'.repeat(380_000)}Café\n`],
  ])('a file with %s is read as it was written', (_, text) => {
    const read = bytesToText(save(text)).text;
    expect([read.length, read.slice(-60)]).toEqual([text.length, text.slice(-60)]);
  });
});
