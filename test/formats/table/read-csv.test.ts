import { expect, it } from 'vitest';
import { csvSheets } from '../../../src/formats/table/csv/read-csv.ts';

const rowsOf = (text) => csvSheets({ text: `sep=,\n${text}`, isUnicode: true })[0].rows();

it.each([
  ['a,,b', ['a', '', 'b']],
  ['"a,b","c\nd",""', ['a,b', 'c\nd', '']],
  ['"say ""hi""",""""', ['say "hi"', '"']],
  [' \u00a0"a" \t, b ', ['a', 'b']],
  ['5" disk,a""b', ['5" disk', 'a""b']],
  ['"Le Nord" SARL,"a"', ['"Le Nord" SARL', 'a']],
  ['""a,"b""c"d""', ['""a', '"b"c"d""']],
])('splits %j', (text, cells) => {
  expect(rowsOf(text)).toEqual([{ line: 2, cells }]);
});

it('numbers a row by the line on which it starts', () => {
  expect(rowsOf('"a\nb"\n\n , \nc').map(({ line }) => line)).toEqual([2, 6]);
});

it.each(['a\n"b\nc', 'a\n"b\nc "d" e'])('names the line whose quote swallows the next in %j', (text) => {
  expect(() => rowsOf(text)).toThrow('Line 3 opens a quotation mark');
});
