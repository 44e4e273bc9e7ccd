import { expect, test } from 'vitest';
import { english } from '../../src/i18n/text.ts';
import { BARS } from '../../src/resources/books/reports/bars.ts';
import { drawArea } from '../../src/resources/books/reports/chart.ts';

const formats = { t: english, globals: { currency: { decimalMark: '.' } } };
const plain = (words) => words;

test('each month stands within a sixteenth of a line of its amount', () => {
  const amounts = [44_495, 43_934, 0, 73_800, -500, 12];
  const months = amounts.map((_, index) => `2026-0${index + 1}`);
  const lines = drawArea({ months, amounts }, { width: 68, height: 6, line: plain, axis: plain }, formats);
  const eighthsAt = (x) => lines.slice(0, -1).reduce((total, line) => total + [...BARS].indexOf(line[8 + x]) + 1, 0);
  expect(amounts.map((_, index) => eighthsAt(index * 10 + 5))).toEqual([24, 24, 0, 40, 0, 1]);
  expect(lines[0]).toMatch(/^ 73.8k/);
  expect(lines).toHaveLength(6);
});
