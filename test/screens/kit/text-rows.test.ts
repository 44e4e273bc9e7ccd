import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offsetIn, textRows } from '../../../screens/kit/form/text-rows.ts';
import { widthOf } from '../../../screens/kit/text-layout.ts';

test('rows fit the width, keep every character and know where they start', () => {
  const texts = fc.array(fc.constantFrom('a', 'word', ' ', '\n', 'é', '語', '🙂'), { size: 'medium' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 20 }), (parts, width) => {
      const text = parts.join('');
      const rows = textRows(text, width);
      expect(rows.map(({ words }) => words).join('')).toBe(text.replaceAll('\n', ''));
      for (const { start, words } of rows) {
        expect(text.startsWith(words, start)).toBe(true);
        expect(widthOf(words)).toBeLessThanOrEqual(width);
      }
    }),
    { seed: 1 },
  );
});

test('the caret stays on a row that runs on, and reaches the end of one that does not', () => {
  const [first, second] = textRows('one two', 5);
  expect([offsetIn(first, 9, second), offsetIn(second, 9, undefined)]).toEqual([3, 7]);
});
