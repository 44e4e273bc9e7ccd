import { expect, test } from 'vitest';
import { english } from '../../../src/i18n/text.ts';
import { drawChart } from '../../../src/resources/books/reports/chart.ts';

function draw(amounts, height) {
  const months = amounts.map((_, index) => `2026-0${index + 1}`);
  const plot = { width: 40, height, line: String, axis: String };
  return drawChart({ label: '', months, amounts }, plot, { t: english, globals: { currency: { decimalMark: '.' } } });
}

test('the scale has round steps, and only the line crosses its axis', () => {
  const axis = draw([21_813, -11_022, 33_990], 8).map((line) => line.slice(0, 8).trim());
  expect(axis).toEqual(['40k ┤', '32k ┤', '24k ┼', '16k ┤', '8k ┤', '0 ┤', '-8k ┤', '']);
});

test.each([[[0, 0]], [[0.01, 0]], [[-5, 5]], [[-9e12, -1]], [[99, 100, 101]]])('%j keeps to its height', (amounts) => {
  for (const height of [3, 4, 9, 22]) expect(draw(amounts, height)).toHaveLength(height);
});
