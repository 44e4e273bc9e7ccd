import readXlsxFile from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { csvLine, writeCsv } from '../../../src/formats/table/csv/write-csv.ts';
import { writeXlsx } from '../../../src/formats/table/xlsx/write-xlsx.ts';

describe('CSV', () => {
  it('guards text that looks like a formula, and leaves numbers alone', () => {
    expect(csvLine(['=1+1', '@sum', '-12.50', { decimal: '-12.50' }, { day: '2026-11-02' }, null])).toBe(
      "'=1+1,'@sum,'-12.50,-12.50,2026-11-02,\n",
    );
  });

  it('quotes whatever a spreadsheet could split', () => {
    expect(csvLine(['a,b', 'a;=1+1', 'say "yes"', 'two\nlines'])).toBe('"a,b","a;=1+1","say ""yes""","two\nlines"\n');
  });

  it('marks a whole file as UTF-8', () => {
    expect([...writeCsv([['é']])]).toEqual([0xef, 0xbb, 0xbf, 0xc3, 0xa9, 0x0a]);
  });
});

describe('xlsx', () => {
  it('gives each cell its type, as another reader sees it', async () => {
    const bytes = await writeXlsx(
      [
        ['Name', 'Code', 'Note', 'Amount', 'Date', 'Long'],
        ['=1+1', '01000', null, { decimal: '-12.50' }, { day: '2026-11-02' }, { decimal: '123456789012.123456' }],
      ],
      'Invoices 2026/11',
    );
    const [sheet] = await readXlsxFile(Buffer.from(bytes));
    expect(sheet.sheet).toBe('Invoices 2026 11');
    expect(sheet.data[1]).toEqual(['=1+1', '01000', null, -12.5, new Date('2026-11-02'), '123456789012.123456']);
  });
});
