import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays } from '../../../src/domain/calendar.ts';
import { decimal, toFixed } from '../../../src/domain/money.ts';
import { writeCsv } from '../../../src/formats/table/csv/write-csv.ts';
import { readTable } from '../../../src/formats/table/read-table.ts';
import { writeXlsx } from '../../../src/formats/table/xlsx/write-xlsx.ts';
import { french } from './files.ts';

const columns = {
  words: { kind: 'text', names: [] },
  amount: { kind: 'decimal', names: [] },
  date: { kind: 'day', names: [] },
} as const;

const pieces = [...'=+-@\'",;|\t\n <&é€0a\u001b', '_x000A_', '="1"', '1,234'];
const records = fc.array(
  fc.record({
    words: fc.string({ unit: fc.constantFrom(...pieces) }).map((words) => words.trim() || undefined),
    amount: fc
      .tuple(fc.oneof(fc.integer({ min: -9999, max: 9999 }), fc.maxSafeInteger()), fc.nat(6))
      .map(([minor, precision]) => toFixed(minor, precision)),
    date: fc.nat(20_000).map((days) => addDays('1990-01-01', days)),
  }),
  { maxLength: 5 },
);

it.each([
  ['CSV', writeCsv],
  ['xlsx', (rows) => writeXlsx(rows, 'Export')],
])('what is exported as %s imports unchanged', async (_, write) => {
  const property = fc.asyncProperty(records, async (list) => {
    const rows = list.map(({ words, amount, date }) => [words ?? null, { decimal: amount }, { day: date }]);
    const table = await readTable(await write([Object.keys(columns), ...rows]), columns, { formats: french });
    expect(table.rows.map(({ values }) => values)).toEqual(
      list.map((record) => ({ ...record, amount: decimal(record.amount) })),
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
