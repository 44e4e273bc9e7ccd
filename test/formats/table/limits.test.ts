import { describe, expect, it } from 'vitest';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { readTable } from '../../../src/formats/table/read-table.ts';
import { range, workbook as saved, sheetOf } from '../../bench/large-files.js';
import { fixture } from '../bank/fixtures.ts';
import { row, textCell, utf8, workbook, workbookParts, zipped } from './files.ts';

const columns = { name: { kind: 'text', required: true, names: [] }, rate: { kind: 'decimal', names: [] } } as const;
const header = row(textCell('Name'));
const csv = (rows) => utf8(rows.map((cells) => cells.join(',')).join('\n'));
const xlsx = (rows) => saved('file', [sheetOf(rows)]).bytes;
const rowsOf = (count, cells = ['a']) => [['name'], ...Array(count).fill(cells)];
const tooLarge = (words) => expect.objectContaining({ status: 413, message: expect.stringContaining(words) });
const refusalOf = async (read) => {
  try {
    return (await read()) && undefined;
  } catch (error) {
    return error;
  }
};
const refusal = async (bytes) => await refusalOf(() => readTable(bytes, columns));

describe.each(Object.entries({ csv, xlsx }))('%s', (_, save) => {
  it('reads as many rows, and as long a cell, as the limits allow', async () => {
    expect((await readTable(save(rowsOf(100_000)), columns)).rows).toHaveLength(100_000);
    const longest = '語'.repeat(32_767);
    expect((await readTable(save(rowsOf(1, [longest])), columns)).rows[0].values.name).toBe(longest);
  });

  it.each([
    ['100000 rows', rowsOf(100_001)],
    ['1000 columns', rowsOf(1, Array(1001).fill(1))],
    ['32767 characters', rowsOf(1, ['x'.repeat(32_768)])],
  ])('refuses more than %s', async (words, rows) => {
    expect(await refusal(save(rows))).toEqual(tooLarge(`more than ${words}`));
  });

  it('stops at the errors that it lists', async () => {
    const lines = (await refusal(save([['name', 'rate'], ...Array(5000).fill(['a', 'b'])]))).message.split('\n');
    expect([lines[0], lines.length]).toEqual([expect.stringContaining('more than 1000 errors'), 1001]);
  });
});

describe('a text', () => {
  it('counts cells up to the last of each row, and rows and not lines', async () => {
    expect(await refusal(utf8(`name\n${`a${','.repeat(999)}b\n`.repeat(2500)}`))).toEqual(tooLarge('2500000 cells'));
    expect((await readTable(utf8(`name${','.repeat(2000)}\na${','.repeat(2000)}`), columns)).rows).toHaveLength(1);
    expect((await readTable(utf8(`name\n${`"${'a\n'.repeat(99)}a"\n`.repeat(600)}`), columns)).rows).toHaveLength(600);
  });

  it('blames a quote that is left open, however much follows it', async () => {
    expect((await refusal(utf8(`name\n"a\n${'b\n'.repeat(110_000)}`))).message).toContain(
      'Line 2 opens a quotation mark',
    );
  });

  it('refuses too many line ends of any kind', async () => {
    expect(await refusal(utf8(`name${'\r'.repeat(1_100_000)}`))).toEqual(tooLarge('blank ones included'));
  });

  it('refuses a pile of accents as a bad cell', async () => {
    expect((await readTable(utf8(`name\na${'\u0301'.repeat(31)}`), columns)).errors).toMatchObject([{ line: 2 }]);
  });
});

describe('a workbook', () => {
  const far = row('<c r="ALL1"><v>1</v></c>').repeat(2501);
  const long = `<si><t>${'x'.repeat(30_000)}</t></si>`;
  const shared = (quote) => row(`<c t=${quote}s${quote}><v>0</v></c>`).repeat(1200);
  // The parser would call this damaged, so only the survey can be what refuses.
  const broken = '<unclosed>';

  it.each([
    ['100000 rows', () => workbook({ A: broken + row('<c><v>1</v></c>').repeat(100_002) })],
    ['2500000 cells', () => workbook({ A: broken + far })],
    ['32 MB of text', () => workbook({ A: broken + shared('"') }, { strings: long })],
    ['1500000 different texts', () => workbook({ A: broken }, { strings: '<si/>'.repeat(1_500_001) })],
    ['256 KB', () => workbook({ ['S'.repeat(300_000)]: broken })],
    ['250 sheets', () => workbook(Object.fromEntries(range(251, (at) => [`S${at}`, broken])))],
    ['16 MB', () => saved('file', [sheetOf([])], ' '.repeat(17 * 2 ** 20)).bytes],
  ])('of more than %s is refused before it is parsed', async (words, make) => {
    expect(await refusal(make())).toEqual(tooLarge(`more than ${words}`));
  });

  it.each([
    ['2500000 cells', () => workbook({ A: row('<c r = "ALL1"><v>1</v></c>').repeat(2501) })],
    ['32 MB of text', () => workbook({ A: shared("'") }, { strings: long })],
    ['32767 characters', () => workbook({ A: row(textCell(`<![CDATA[${'x'.repeat(40_000)}]]>`)) })],
  ])('that hides more than %s from the survey is refused all the same', async (words, make) => {
    expect(await refusal(make())).toEqual(tooLarge(`more than ${words}`));
  });

  it('does not count the rows that were saved empty', async () => {
    const empty = '<row><c s="1"/><c t="str"><f>""</f><v></v></c></row>'.repeat(110_000);
    expect((await readTable(workbook({ A: header + row(textCell('a')) + empty }), columns)).rows).toHaveLength(1);
  });

  it('may have any number of named ranges', async () => {
    const parts = workbookParts({ A: header + row(textCell('a')) });
    const names = `<definedNames>${'<definedName name="n">A!A1</definedName>'.repeat(20_000)}</definedNames>`;
    const named = parts['xl/workbook.xml'].replace('</sheets>', `</sheets>${names}`);
    expect(named).toContain(names);
    expect((await readTable(zipped({ ...parts, 'xl/workbook.xml': named }), columns)).rows).toHaveLength(1);
  });

  it('takes no text for markup', async () => {
    expect((await readTable(workbook({ A: header + row(textCell('a r="ZZZ" t="s"')) }), columns)).rows).toHaveLength(1);
  });

  it('holds no endless text or tag', async () => {
    expect((await refusal(workbook({ A: `<x>${'y'.repeat(2 ** 21)}</x>` }))).message).toContain('damaged');
    const attributes = range(1001, (at) => `a${at}=""`).join(' ');
    expect((await refusal(workbook({ A: `<x ${attributes}/>` }))).message).toContain('damaged');
  });
});

describe('a statement', () => {
  const many = (part) => part.repeat(100_001);
  const [opening] = fixture('cfonb.txt').split('\n');

  // None of these movements can be read, so they were counted first.
  it.each([
    ['OFX', 'movements', `<OFX><STMTRS>${many('<STMTTRN>')}</STMTRS></OFX>`],
    ['OFX', 'statements', `<OFX>${many('<STMTRS>')}</OFX>`],
    ['CAMT', 'movements', `<a><Stmt>${many('<n:Ntry/>')}</Stmt></a>`],
    ['CAMT', 'statements', `<a>${many('<Stmt/>')}</a>`],
    ['MT940', 'movements', `:20:a\n:25:1\n${many(':61:\n')}`],
    ['MT940', 'statements', many(':20:a\n:25:1\n')],
    ['CFONB', 'movements', `${opening}\n${many('04\n')}`],
    ['CFONB', 'statements', `${opening}\n${many('07\n01\n')}`],
    ['CSV', 'rows', `date,amount\n${many('a,b\n')}`],
  ])('in %s is refused past 100,000 %s', async (_, things, text) => {
    expect(await refusalOf(() => readStatements(utf8(text)))).toEqual(tooLarge(`more than 100000 ${things}`));
  });

  it('lists a bounded number of warnings', async () => {
    const unbalanced = ':20:a\n:25:1\n:60F:C261101EUR0,\n:62F:C261101EUR1,\n';
    const [{ notices }] = (await readStatements(utf8(unbalanced.repeat(300)))).statements;
    expect([notices.length, notices.at(-1).code]).toEqual([101, 'more-notices']);
  });
});
