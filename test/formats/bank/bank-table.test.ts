import { expect, it } from 'vitest';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { writeXlsx } from '../../../src/formats/table/xlsx/write-xlsx.ts';
import { french, utf8 } from '../table/files.ts';

const read = async (text: string, options = {}) =>
  (await readStatements(utf8(text), { formats: french, ...options })).statements[0];
const amounts = ({ lines }) => lines.map(({ amount }) => amount);
const codes = ({ notices }) => notices.map(({ code }) => code);

it.each([
  ['a signed amount', 'Date;Montant\n27/11/2026;-4,20\n27/11/2026;+10'],
  ['positive debits', 'Date;Débit;Crédit\n27/11/2026;4,20;0,00\n27/11/2026;;10'],
  ['negative debits', 'Date,Money out,Money in\n27 Nov 2026,-4.20,\n27 Nov 2026,,10'],
  ['a direction', 'Date;Montant;Sens\n27/11/2026;4,20;D\n27/11/2026;10;C'],
  ['a type', 'Date,Amount,Transaction Type\n11/27/2026,4.20,debit\n11/27/2026,10,credit'],
  ['a type in words', 'Date;Montant;Type\n27/11/2026;4,20;Virement sortant\n27/11/2026;10;Virement entrant'],
])('reads %s', async (_, text) => {
  expect(amounts(await read(text))).toEqual(['-4.2', '10']);
});

it('keeps one currency together however it is spelt', async () => {
  const rows = ['EUR', 'eur.', 'ＥＵＲ', '€', ''].map((currency) => `27/11/2026;1;${currency}`);
  expect(await read(['Date;Montant;Devise', ...rows].join('\n'))).toMatchObject({
    currency: 'EUR',
    lines: { length: 5 },
  });
});

it('reads a workbook', async () => {
  const bytes = await writeXlsx(
    [
      ['Date', 'Amount (GBP)'],
      [{ day: '2026-11-27' }, { decimal: '-4.20' }],
    ],
    'Statement',
  );
  expect((await readStatements(bytes)).statements).toMatchObject([
    { currency: 'GBP', lines: [{ date: '2026-11-27', amount: '-4.2' }] },
  ]);
});

it('reads a file with no header by position', async () => {
  expect(
    amounts(await read('27/11/2026;-4,20;CAFE', { map: { '#1': 'date', '#2': 'amount', '#3': 'label' } })),
  ).toEqual(['-4.2']);
});

it('leaves out balances, totals and pending lines, but no payment that sounds like one', async () => {
  const statement = await read(`Date;Libellé;Montant;Statut
01/11/2026;Solde initial;100;
13/11/2026;SOLDE FACTURE 12;50;
14/11/2026;TOTAL STATION;-30;
15/11/2026;CAFE;-4;En attente
;Total;20;
Document non contractuel;;;`);
  expect([amounts(statement), codes(statement)]).toEqual([
    ['50', '-30'],
    ['not-booked', 'not-movements'],
  ]);
});

it.each([
  [['01/11/2026;Brought forward;;1000', '14/11/2026;Report;;50', '14/11/2026;Solde;;50'], []],
  [['30/11/2026;TOTAL DES OPERATIONS;950;3600', '30/11/2026;SOLDE EN FIN DE PERIODE;;3650'], []],
  [['14/11/2026;EDF;50;', '30/11/2026;Total novembre;1000;'], ['-50']],
  [
    ['14/11/2026;TOTAL;60;', '15/11/2026;TOTAL 4521;40;'],
    ['-60', '-40'],
  ],
  [['Opérations à venir', 'Date;Libellé;Débit;Crédit', '05/01/2027;URSSAF;1200;'], []],
  [['Opérations en attente', '15/11/2026;A;1;', 'Opérations comptabilisées', '14/11/2026;B;2;'], ['-2']],
])('takes only the movements of %s', async (rows, expected) => {
  const text = ['Date;Libellé;Débit;Crédit', '13/11/2026;LOYER;950;', ...rows].join('\n');
  expect(amounts(await read(text))).toEqual(['-950', ...expected]);
});

it.each([
  ['Date;Montant;Résultat\n13/11/2026;120;Exécuté\n14/11/2026;9;Rejeté - provision insuffisante'],
  ['Date;Libellé;Montant\n13/11/2026;FRAIS DE MISSION LUMEN;120'],
])('finds one payment in %s', async (text) => {
  expect(amounts(await read(text))).toEqual(['120']);
});

it('says why it does not read cents', async () => {
  await expect(() => read('Date;Montant (centimes)\n13/11/2026;-95000')).rejects.toThrow('not in whole units');
});

it('checks a running balance that starts with the newest line', async () => {
  const text = 'Date;Montant;Solde\n27/11/2026;10;105,80\n13/11/2026;-4,20;95,80';
  expect(await read(text)).toMatchObject({ openingBalance: '100', closingBalance: '105.8', notices: [] });
  expect(codes(await read(text.replace('105,80', '99')))).toEqual(['unbalanced']);
});

it('refuses the whole file for a bad line', async () => {
  await expect(() =>
    read('Date;Libellé;Montant\n32/11/2026;TOTAL;1\n27/11/2026;A;\n;TOTAL STATION;-3'),
  ).rejects.toThrow(/3 errors.*Line 2, Date.*Line 3, Montant: has no amount.*Line 4, Date: is required/s);
});

it('says which formats it knows', async () => {
  await expect(() => read('Name;City\nA;B')).rejects.toThrow(/not an OFX.*No column was found for date, amount/);
});
