import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { columnsOf, cut, fit } from '../../../screens/kit/text-layout.ts';

test('a fitted text is exactly as wide as asked, whatever its script', () => {
  const piece = fc.constantFrom('a', ' ', 'é', 'e\u0301', 'Ж', '€', '▸', '東', '🚀', '👩‍💻', '\x1b[1m', '\x1b[22m');
  const fits = (pieces, width) => stringWidth(fit(pieces.join(''), width)) === width;
  fc.assert(fc.property(fc.array(piece), fc.integer({ min: 0, max: 12 }), fits), { seed: 1, numRuns: 500 });
});

test('a cut keeps the code that ends a style', () => {
  expect(cut('\x1b[1mLumen SAS\x1b[22m', 6)).toBe('\x1b[1mLumen…\x1b[22m');
});

test('a wide character that a dialog half covers becomes a space', () => {
  expect(columnsOf('a東京b', 2, 6)).toBe(' 京b');
  expect(columnsOf('a東京b', 0, 4)).toBe('a東 ');
});
