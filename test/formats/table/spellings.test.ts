import { describe, expect, it } from 'vitest';
import { readTable } from '../../../src/formats/table/read-table.ts';
import { american, french, messages, reasons, utf8 } from './files.ts';

async function column(kind, cells: string[], options = {}) {
  const file = utf8(`Value;Other\n${cells.map((cell) => `${cell};x`).join('\n')}`);
  const { rows, errors, notices } = await readTable(file, { value: { kind, names: [] } }, options);
  return { values: rows.map(({ values }) => values.value), errors: reasons(errors), notices: messages(notices) };
}

describe('one cell', () => {
  it.each([
    ['5323,54', '5323.54'],
    ['1 200,00', '1200'],
    ['1\u202f200,00 €', '1200'],
    ['1.234,56', '1234.56'],
    ['(12.50)', '-12.5'],
    ['($1,234.50)', '-1234.5'],
    ['12,50-', '-12.5'],
    ['12.50 DR', '-12.5'],
    ['−3', '-3'],
    ['EUR -3,5', '-3.5'],
    ['3 euros', '3'],
    ["CHF 1'234.50", '1234.5'],
    ['US$4', '4'],
    ['0,125', '0.125'],
    ['- €', '0'],
    ['1.5210E+04', '15210'],
    ['-2,5e-3', '-0.0025'],
  ])('reads the number %s', async (cell, value) => {
    expect(await column('decimal', [cell])).toEqual({ values: [value], errors: [], notices: [] });
  });

  it('refuses a percentage as a figure', async () => {
    expect((await column('decimal', ['5,5 %'])).errors).toEqual([expect.stringContaining('“5,5 %” is a percentage')]);
  });

  it.each(['12€50', '12 EUR 50', '1,2,3', '12k', '1.2E+11', '--1', '1 2'])('refuses the number %s', async (cell) => {
    expect((await column('decimal', [cell])).errors).toEqual([`2 Value: “${cell}” is not a number`]);
  });

  it.each([
    '2026-08-27',
    '2026/8/27',
    '20260827',
    '27/08/2026',
    '27.8.26',
    '8/27/2026 4:05 PM',
    '27-08-2026 08:30:00',
    '2026-08-27T23:30:00.000+02:00',
    '27 août 2026',
    'jeudi 27 AOUT 2026 à 8h30',
    'Thu, August 27th, 2026',
    '27-Aug-26',
    '27AUG2026',
  ])('reads the date %s', async (cell) => {
    expect(await column('day', [cell])).toMatchObject({ values: ['2026-08-27'], errors: [] });
  });

  it.each(['31/04/2026', '27/08', '3 jui 2026', '46261', '27/08/202'])('refuses the date %s', async (cell) => {
    expect((await column('day', [cell])).errors).toEqual([expect.stringContaining('is not a date')]);
  });

  it.each(['2026-11', '11/2026', '202611', 'novembre 2026', 'nov.-26', '30/11/2026'])(
    'reads the month %s',
    async (cell) => {
      expect((await column('month', [cell])).values).toEqual(['2026-11']);
    },
  );
});

describe('a column', () => {
  it('is decided by any one of its cells, whatever the company prefers', async () => {
    expect(await column('day', ['01/02/2026', '01/13/2026'], { formats: french })).toEqual({
      values: ['2026-01-02', '2026-01-13'],
      errors: [],
      notices: [],
    });
    expect((await column('decimal', ['1,234', '2,5'], { formats: american })).values).toEqual(['1.234', '2.5']);
  });

  it('falls back on the company’s formats, and says so', async () => {
    expect((await column('day', ['01/02/2026'], { formats: french })).notices).toEqual([
      'Value: “01/02/2026” on line 2 was read as 2026-02-01, following the company’s format. Use --date-order mdy if that is wrong.',
    ]);
    expect(await column('decimal', ['1,234'], { formats: american })).toMatchObject({
      values: ['1234'],
      notices: [expect.stringContaining('--decimal-mark comma')],
    });
  });

  it('names the flag when those do not decide either', async () => {
    const formats = { ...french, dateFormat: 'YYYY-MM-DD' };
    expect((await column('day', ['01/02/2026'], { formats })).errors[0]).toContain(
      '2026-02-01 or 2026-01-02; say which with --date-order',
    );
    expect((await column('decimal', ['1.234'], { formats })).errors[0]).toContain(
      '1.234 or 1234; say which with --decimal-mark',
    );
  });

  it('obeys the flag', async () => {
    expect(await column('decimal', ['1.234'], { decimalMark: 'comma' })).toEqual({
      values: ['1234'],
      errors: [],
      notices: [],
    });
    expect((await column('day', ['13/01/2026'], { dateOrder: 'mdy' })).errors[0]).toContain(
      'does not fit --date-order mdy',
    );
  });

  it('refuses the cell that is written unlike the rest', async () => {
    expect((await column('day', ['01/13/2026', '14/01/2026', '15/01/2026'])).errors).toEqual([
      expect.stringContaining('2 Value: “01/13/2026” is not written like “14/01/2026” on line 3'),
    ]);
  });

  it('follows the file’s other columns before the company', async () => {
    const day = { kind: 'day', names: [] } as const;
    const table = await readTable(
      utf8('start;end\n01/02/2026;03/31/2026'),
      { start: day, end: day },
      { formats: french },
    );
    expect([table.rows[0].values.start, messages(table.notices)[0]]).toEqual([
      '2026-01-02',
      expect.stringContaining('other columns'),
    ]);
  });

  it('says how it read a short year that could have come first', async () => {
    expect((await column('day', ['26-11-02'])).notices[0]).toContain('was read as 2002-11-26');
  });
});
