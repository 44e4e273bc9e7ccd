import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable } from '../../src/domain/plain-text.ts';
import { markdownLines } from '../../src/resources/core/markdown.ts';

const plain = (words) => words;
const look = { width: 24, strong: (words) => words.toUpperCase(), muted: plain, accent: plain };

test('lists and quotes wrap under their own text', () => {
  expect(
    markdownLines('- a **bold** item that goes on\n\n> a quote that is too long for it', look).map((line) =>
      line.trimEnd(),
    ),
  ).toEqual(['  * a BOLD item that', '    goes on', '', '│ a quote that is too', '│ long for it']);
});

test('a link always shows where it leads', () => {
  const lines = markdownLines(
    '[bank](https://b.example) https://c.example/?a&b [bank.example](https://mybank.example)',
    { ...look, width: 200 },
  );
  expect(lines).toEqual(['bank (https://b.example) https://c.example/?a&b bank.example (https://mybank.example)']);
});

test('whatever is written, only the caller’s styles are escape sequences', () => {
  const pieces = [
    '\x1b[31m',
    '\x9b',
    '\u202e',
    '\r',
    '&#27;',
    '&#x1b;',
    '&amp;#27;',
    '%1b',
    '[a](',
    ')',
    '![',
    '<',
    '>',
    '`',
    '\n```js\n',
    '**',
    '\n',
    '- ',
    '# ',
    '\n|a|\n|-|\n|',
    'https://a.example/',
    'x = 1',
    '\n---\n',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { size: 'medium' }), (parts) => {
      const shown = markdownLines(parts.join(''), { ...look, strong: plain }).join('\n');
      expect(shown).toBe(printable(shown));
    }),
    { seed: 1, numRuns: 300 },
  );
});
