import { expect, it } from 'vitest';
import { readTable } from '../../../src/formats/table/read-table.ts';
import {
  french,
  messages,
  numberCell,
  reasons,
  row,
  style,
  textCell,
  workbook,
  workbookParts,
  zipped,
} from './files.ts';

const columns = {
  name: { kind: 'text', required: true, names: [] },
  rate: { kind: 'decimal', names: [] },
  date: { kind: 'day', names: [] },
} as const;
const header = row(...['Name', 'Rate', 'Date'].map(textCell));
const read = (rows: string, options = {}) =>
  readTable(workbook({ Data: header + rows }, options), columns, { formats: french });

it('reads numbers as the spreadsheet shows them, with no doubt about their mark', async () => {
  const table = await read(
    row(numberCell(7), numberCell('0.30000000000000004'), numberCell(46353.75, style.date)) +
      row(numberCell('5.5E-2', style.percent), numberCell('5.5E-2'), numberCell(46353)) +
      row(textCell('C'), numberCell('1.234'), textCell('27/11/2026')),
  );
  expect(table.rows.map(({ values }) => Object.values(values).join(' '))).toEqual([
    '7 0.3 2026-11-27',
    '5.5% 0.055 2026-11-27',
    'C 1.234 2026-11-27',
  ]);
  expect(table.notices).toEqual([]);
});

it('places sparse cells, joins rich text and counts days from 1904 when told to', async () => {
  const strings = '<si><r><t>Lu</t></r><r><t>men</t></r><rPh><t>hint</t></rPh></si>';
  const rows = `<row r="9"><c r="A9" t="s"><v>0</v></c><c r="C9" s="${style.date}"><v>44891</v></c></row>`;
  expect((await read(rows, { strings, from1904: true })).rows).toEqual([
    { line: 9, values: { name: 'Lumen', date: '2026-11-27' } },
  ]);
});

it('takes a formula’s saved result, and refuses one that has none', async () => {
  const formulas = ['<c><f>1+1</f><v>2</v></c>', '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '<c><f>1+1</f></c>'];
  const table = await read(formulas.map((cell) => row(textCell('A'), cell)).join(''));
  expect(table.rows.map(({ values }) => values.rate)).toEqual(['2']);
  expect(reasons(table.errors)).toEqual([
    expect.stringMatching(/^3 Rate.*#DIV/),
    expect.stringMatching(/^4 Rate.*=1\+1/),
  ]);
});

it('finds the sheet that has the columns, and names those it left', async () => {
  const table = await readTable(
    workbook({ Notes: row(textCell('Read me')), Data: header + row(textCell('A')), Blank: '' }),
    columns,
  );
  expect([table.rows.length, messages(table.notices)]).toEqual([1, ['Only the sheet “Data” was read, not Notes.']]);
});

it.each([
  [300_000_000, 'more than 200 MB'],
  [10, 'damaged'],
])('refuses a sheet that claims to unpack to %d bytes', async (size, words) => {
  const bytes = Buffer.from(workbook({ Data: header }));
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(() => readTable(bytes, columns)).rejects.toThrow(words);
});

it('expands no entity', async () => {
  const parts = workbookParts({ Data: header });
  parts['xl/strings.xml'] = '<!DOCTYPE sst [<!ENTITY a "Lumen">]><sst><si><t>&a;</t></si></sst>';
  await expect(() => readTable(zipped(parts), columns)).rejects.toThrow('damaged');
});

it('tells another archive from a workbook', async () => {
  await expect(() => readTable(zipped({ 'content.xml': '<a/>' }), columns)).rejects.toThrow('not an xlsx workbook');
});

it('reads no part that fails its checksum', async () => {
  const bytes = Buffer.from(workbook({ Data: header }));
  bytes.writeUInt32LE(1, bytes.lastIndexOf('PK\x01\x02') + 16);
  await expect(readTable(bytes, columns)).rejects.toThrow('damaged');
});

it('refuses an archive of too many parts', async () => {
  const parts = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}.xml`, '']));
  await expect(readTable(zipped(parts), columns)).rejects.toThrow('more than 10000 parts');
});
