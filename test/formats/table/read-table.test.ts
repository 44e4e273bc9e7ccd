import { describe, expect, it } from 'vitest';
import { limits } from '../../../src/domain/limits.ts';
import { badCells } from '../../../src/formats/table/cell-errors.ts';
import { readTable } from '../../../src/formats/table/read-table.ts';
import { french, messages, numberCell, reasons, row, style, textCell, utf8, windows1252, workbook } from './files.ts';

const columns = {
  company: { kind: 'text', required: true, names: ['Company', 'Société', 'Raison sociale'] },
  postalCode: { kind: 'code', names: ['Postal code', 'Code postal'] },
  siren: { kind: 'code', names: [] },
  credit: { kind: 'decimal', names: ['Credit limit', 'Encours'] },
  since: { kind: 'day', names: ['Customer since', 'Client depuis'] },
  active: { kind: 'flag', names: ['Actif'] },
} as const;

const read = (text: string, options = {}) => readTable(utf8(text), columns, options);
const values = (table) => table.rows.map((entry) => entry.values);

describe('the same customers, saved by different programs', () => {
  const frenchCsv =
    'SOCIETE;Code postal;SIREN;Encours (€);Client depuis;Actif\r\nBöhmerwald & Œuvre;01000;012345674;1\u00a0200,50 €;27/11/2026;VRAI\r\n';
  const usCsv =
    'active,Customer since,credit_limit,Company,Postal Code,siren\nTRUE,11/27/2026,"$1,200.50",Böhmerwald & Œuvre,01000,="012345674"\n';
  const header = row(...['Société', 'Code postal', 'SIREN', 'Encours', 'Client depuis', 'Actif'].map(textCell));
  const cells = [numberCell(1000, style.postal), numberCell(12345674, style.siren), numberCell(1200.5, style.euros)];

  it.each([
    ['French Excel', windows1252(frenchCsv)],
    ['CSV UTF-8', utf8(`\ufeff${frenchCsv}`)],
    ['Unicode text', Buffer.from(`\ufeff${frenchCsv.replaceAll(';', '\t')}`, 'utf16le')],
    ['UTF-16 BE with no mark', Buffer.from(frenchCsv, 'utf16le').swap16()],
    ['decomposed accents', utf8(frenchCsv.normalize('NFD'))],
    ['old Mac line breaks', utf8(frenchCsv.replaceAll('\r\n', '\r'))],
    ['a declared separator', utf8(`sep=~\n${frenchCsv.replaceAll(';', '~')}`)],
    ['a pasted block', utf8(`\`\`\`csv\n${usCsv}\`\`\`\n`)],
    ['US Excel', utf8(usCsv)],
    [
      'xlsx',
      workbook({
        Clients:
          header +
          row(textCell('Böhmerwald &amp; Œuvre'), ...cells, numberCell(46353, style.date), '<c t="b"><v>1</v></c>'),
      }),
    ],
  ])('%s', async (_, bytes) => {
    const table = await readTable(bytes, columns);
    expect(values(table)).toEqual([
      {
        company: 'Böhmerwald & Œuvre',
        postalCode: '01000',
        siren: '012345674',
        credit: '1200.5',
        since: '2026-11-27',
        active: true,
      },
    ]);
    expect([table.errors, table.notices, table.ignoredHeaders]).toEqual([[], [], []]);
  });
});

describe('layout', () => {
  it('numbers lines as an editor does, past titles, empty rows, quoted breaks and a repeated header', async () => {
    const table = await read(
      'Clients, 2026\r\nSociété;Atelier Nord\r\n\r\nSociété;Encours;Note\r\n"Lumen\r\nSAS";1;\r\n;;\r\nSociété;Encours;Note\r\nOkapi;2;\r\n',
    );
    expect(table.rows).toEqual([
      { line: 5, values: { company: 'Lumen\nSAS', credit: '1' } },
      { line: 9, values: { company: 'Okapi', credit: '2' } },
    ]);
    expect(table.ignoredHeaders).toEqual(['Note']);
    expect(table.headers).toEqual({ company: 'Société', credit: 'Encours' });
  });

  it('keeps a stray quote, and refuses one that swallows rows', async () => {
    expect(values(await read('Company;Actif\nScreen 24" Ltd;x'))).toEqual([
      { company: 'Screen 24" Ltd', active: true },
    ]);
    await expect(() => read('Company;Actif\nA;x\n"B;x\nC;x')).rejects.toThrow('Line 3 opens a quotation mark');
    await expect(() => read('Company;Actif\n"B;x\n"C";x')).rejects.toThrow('Line 2 opens a quotation mark');
  });

  it('refuses a row that an unquoted separator has shifted, and mentions a short one', async () => {
    const table = await read('Company,Encours,Actif\nLumen,12,50,\nOkapi,3,x\nAra,4');
    expect(reasons(table.errors)).toEqual([expect.stringMatching(/^2 #4: has more cells than the header/)]);
    expect(messages(table.notices)).toEqual([expect.stringMatching(/^Line 4 has fewer cells/)]);
  });

  it('leaves out a closing total, but not a customer called Total', async () => {
    const table = await read('Company;Encours\nLumen;5\nTotal;5');
    expect([table.rows.length, messages(table.notices)]).toEqual([1, ['Line 3 is a total, and was left out.']]);
    expect((await read('Company;Code postal;Encours\nTotal;92400;5')).rows).toHaveLength(1);
  });
});

describe('headers', () => {
  it.each([[{ Nom: 'company' }], [{ company: 'NOM' }], [{ Nom: 'Société' }], [{ '#2': 'company' }]])(
    'takes the map %j',
    async (map) => {
      expect(values(await read('Encours;Nom\n5;Lumen', { map }))).toEqual([{ company: 'Lumen', credit: '5' }]);
    },
  );

  it('lets the map override and ignore a known header', async () => {
    const table = await read('Société;Enseigne;Encours\nA;B;?', { map: { Enseigne: 'company', Encours: '' } });
    expect([values(table), table.ignoredHeaders]).toEqual([[{ company: 'B' }], ['Société', 'Encours']]);
  });

  it('reads a file with no header by position', async () => {
    const table = await read('Lumen;5\nOkapi;6', { map: { '#1': 'company', '#2': 'credit' } });
    expect([table.rows.length, table.notices[0].code]).toEqual([2, 'no-header']);
  });

  it('names what is missing, unknown or repeated', async () => {
    await expect(() => read('Export\nNom;Ville\nA;B')).rejects.toThrow(
      'No column was found for company. Line 2 has: Nom, Ville.',
    );
    await expect(() => read('Nom\nA', { map: { Nom: 'firm' } })).rejects.toThrow('“firm” is not a column');
    await expect(() => read('Nom\nA', { map: { Name: 'company' } })).rejects.toThrow('no header “Name”');
    await expect(() => read('A;B\n1;2', { map: { A: 'company', B: 'company' } })).rejects.toThrow('company twice');
    await expect(() => read('Société;Société\nA;B')).rejects.toThrow('Columns 1 and 2 are both named');
  });
});

describe('refusals', () => {
  it('lists every bad cell with its line, column and cause', async () => {
    const table = await read(
      'Société;SIREN;Encours;Client depuis;Actif\n;1,23457E+13;abc;31/02/2026;maybe\nLumen;;;;',
      {
        formats: french,
      },
    );
    expect(values(table)).toEqual([{ company: 'Lumen' }]);
    expect(badCells(table.errors).message.split('\n')).toEqual([
      'The file has 5 errors. Correct them and import again.',
      'Line 2, Société: is required',
      expect.stringContaining('Line 2, SIREN: “1,23457E+13” lost its digits'),
      'Line 2, Encours: “abc” is not a number',
      expect.stringContaining('Line 2, Client depuis: “31/02/2026” is not a date'),
      'Line 2, Actif: must be yes or no',
    ]);
  });

  it('quotes no escape sequence', async () => {
    expect(badCells((await read('Company;Encours\nA;\u001b[2J')).errors).message).not.toContain('\u001b');
  });

  it.each([
    ['empty', utf8('\n\n')],
    ['neither text nor', utf8('%PDF-1.7')],
    ['Line 2 is in an encoding', Buffer.from('Company\nSoci\x8et\x8e', 'latin1')],
    ['Line 3 is in an encoding', Buffer.from('Company\nA\nSoci\x82t\x82', 'latin1')],
    ['Line 2 is in an encoding', Buffer.from('Company\nSoci\xc3\xa9t\xc3\xa9\nCaf\xe9 Noir\n', 'latin1')],
    ['xls workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['larger than 20 MB', new Uint8Array(limits.uploadBytes + 1)],
    ['more than 1048576 rows', utf8(`Company${'\n'.repeat(1_100_000)}`)],
    ['Line 203 has more than 1048576 characters', utf8(`Company\nA\n${'B\n'.repeat(200)}${','.repeat(2_000_000)}`)],
  ])('says “%s”', async (words, bytes) => {
    await expect(() => readTable(bytes, columns)).rejects.toThrow(words);
  });
});

describe('a currency beside an amount', () => {
  const amount = { kind: 'decimal', measure: 'amount', names: [] } as const;
  const currencies = [
    { code: 'EUR', symbol: '€' },
    { code: 'USD', symbol: '$' },
  ];
  const readWith = (wanted, text, more = {}) => readTable(utf8(text), wanted, { currencies, ...more });
  const wanted = { amount, currency: { kind: 'text', names: [] } };

  it('is the row’s, from its cell or its header', async () => {
    const table = await readWith(wanted, 'amount;currency\n5 €;\n6 euros;\n$8;\n$8;USD\n5 CHF;\n9;');
    expect(values(table).map(({ currency }) => currency)).toEqual(['EUR', 'EUR', 'USD', 'USD', 'CHF', undefined]);
    expect(values(await readWith(wanted, 'Amount MAD\n5'))).toEqual([{ amount: '5', currency: 'MAD' }]);
  });

  it('is refused where the row, or the import, has another', async () => {
    expect(reasons((await readWith(wanted, 'Amount (EUR);currency\n5;USD')).errors)).toEqual([
      expect.stringContaining('is in EUR, and the row in USD'),
    ]);
    expect((await readWith({ amount }, 'amount\n5 €\n$8')).errors).toMatchObject([{ line: 3 }]);
    expect((await readWith({ amount }, 'Amount $\n8', { map: { 'Amount $': 'amount' } })).errors).toEqual([]);
  });

  it('is doubted in a column that nothing reads', async () => {
    await expect(readWith(wanted, 'amount;Unité\n5;EUR\n6;USD')).rejects.toThrow('--map "Unité=currency"');
    expect((await readWith(wanted, 'amount;Unité;Devise d’origine\n5;EUR;USD')).rows).toHaveLength(1);
  });
});

it.each(['Amount MAD;Amount EUR', 'Amount (USD);Amount (€)', 'Amount $;Amount €'])(
  'does not choose between “%s”',
  async (headers) => {
    const wanted = { amount: { kind: 'decimal', names: [] } } as const;
    const file = utf8(`${headers}\n1080;100`);
    await expect(() => readTable(file, wanted)).rejects.toThrow('could both be amount');
    expect(values(await readTable(file, wanted, { map: { '#2': 'amount' } }))).toEqual([{ amount: '100' }]);
  },
);
