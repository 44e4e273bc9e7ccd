import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { drawTable } from '../../commands/output/draw-table.ts';
import { english, verbatim } from '../../src/i18n/text.ts';
import { cell } from '../../src/resources/core/cell.ts';

const euro = { id: 1, precision: 2, symbol: '€', symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' };
const formats = { t: english, globals: { currency: euro, currencies: [euro] } };
const headings = Object.entries({ id: 4, name: 1, city: 3, total: 1, hidden: 'pipe' }).map(([key, priority]) => ({
  key,
  priority,
  label: verbatim(key),
}));
const row = (name) => [cell.id(7), name, 'Villeneuve', cell.money(15210, { value: 1 }), 'secret'];
const draw = (names, columns) => drawTable(headings, names.map(row), formats, { columns, colors: false });

test('figures align right, and the least useful column goes first', () => {
  expect(draw(['Lumen SAS'], 80)).toBe('id  name       city             total\n 7  Lumen SAS  Villeneuve  €15,210.00');
  expect(draw(['Lumen SAS'], 30)).toBe('id  name            total\n 7  Lumen SAS  €15,210.00');
});

test('any text fits on one line, with its amount whole and no escape sequence', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé 漢\n\t', '\u001b[31m'), maxLength: 90 });
  fc.assert(
    fc.property(
      fc.array(name, { minLength: 1, maxLength: 50, size: 'medium' }),
      fc.integer({ min: 24, max: 120 }),
      (names, columns) => {
        const lines = draw(names, columns).split('\n').slice(1);
        expect(lines).toHaveLength(names.length);
        for (const line of lines) {
          expect(stringWidth(line)).toBeLessThanOrEqual(columns);
          expect(line).toMatch(/^\P{Cc}*€15,210\.00$/u);
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
