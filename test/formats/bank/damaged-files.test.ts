import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isDay } from '../../../src/domain/calendar.ts';
import { decimal } from '../../../src/domain/money.ts';
import { isProblem } from '../../../src/domain/problem.ts';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { french, numberCell, row, style, textCell, utf8, workbookParts, zipped } from '../table/files.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const byte = fc.oneof(fc.nat(255), fc.constantFrom(...utf8('<>/"&;:,.-\n 09e')));
const damage = fc.record({
  changes: fc.array(fc.tuple(fc.noBias(fc.nat()), byte), { maxLength: 4 }),
  cut: fc.option(fc.noBias(fc.nat()), { freq: 2 }),
});

function damaged(original: Uint8Array, { changes, cut }) {
  const bytes = Uint8Array.from(original);
  for (const [at, value] of changes) bytes[at % bytes.length] = value;
  return cut === null ? bytes : bytes.subarray(0, cut % bytes.length);
}

async function expectLinesOrProblem(bytes: Uint8Array) {
  try {
    for (const { date, amount, label } of (await readStatements(bytes, { formats: french })).statements.flatMap(
      ({ lines }) => lines,
    )) {
      expect([isDay(date), decimal(amount), /\p{Cc}/u.test(label)]).toEqual([true, amount, false]);
    }
  } catch (error) {
    if (!isProblem(error)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|[^\P{Cc}\n]/u);
  }
}

const parts = workbookParts(
  {
    Data:
      row(...['Date', 'Label', 'Amount'].map(textCell)) +
      row(numberCell(46353, style.date), '<c r="B2" t="s"><v>0</v></c>', numberCell(-4.2, style.euros)),
  },
  { strings: '<si><t>CAFÉ</t></si>' },
);
const runs = { seed: 7, numRuns: 400 };

it.each([
  ...fixtureNames.map((name) => [name, utf8(fixture(name))]),
  ['a UTF-16 file', Buffer.from(`\ufeff${fixture('bank.csv')}`, 'utf16le')],
  ['a workbook', zipped(parts)],
])('gives lines or a problem when %s is damaged', async (_, bytes) => {
  await fc.assert(
    fc.asyncProperty(damage, (how) => expectLinesOrProblem(damaged(bytes, how))),
    runs,
  );
});

it('gives lines or a problem when a workbook was damaged before it was packed', async () => {
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), damage, (path, how) =>
    expectLinesOrProblem(zipped({ ...parts, [path]: damaged(utf8(parts[path]), how) })),
  );
  await fc.assert(property, runs);
});
