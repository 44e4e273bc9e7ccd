import { describe, expect, it } from 'vitest';
import { zipped } from '../../../formats/table/files.ts';
import { codes, fileOf, rows } from '../../admin/imports/files.ts';
import { openBank } from './bank.ts';

async function open() {
  const bank = await openBank();
  return {
    ...bank,
    bring: (content, more = {}) => bank.call('statements.import', { file: fileOf(content), ...more }),
    refused: async (content, more = {}) =>
      (await bank.refusal('statements.import', { file: fileOf(content), ...more })).detail,
    amounts: async () => (await rows(bank, 'statements')).map(({ amount }) => amount),
  };
}

const revolut = 'Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance';

it.each([
  ['bank-fee.csv', [2000, -805], []],
  ['bank-direction.csv', [-950, 12, 3600], []],
  ['bank-unsigned.csv', [-950, 3600], []],
  ['bank-status.csv', [600], ['not-booked']],
  ['bank-status-undated.csv', [600], ['not-booked']],
  ['bank-lcl.csv', [-950, 3600], []],
  ['bank-noheader.csv', [-950, 3600], []],
  ['bank-sg.csv', [3600, -950], []],
  ['bank-wise.csv', [-401.2, 2000], []],
  ['bank-zip.zip', [80], []],
  ['bank-camt054.xml', [80], []],
  ['bank-qif.qif', [-950, 600], []],
  ['bank-corrections.ofx', [-110], ['corrections']],
  ['bank-expected.sta', [50], ['not-booked']],
  ['bank-formula.xlsx', [-40], []],
  [[revolut, 'EXCHANGE,Current,2026-11-13,2026-11-13,To USD,-100.00,1.50,EUR,COMPLETED,10'], [-101.5], []],
  [['Date;Montant;Frais;Solde', '13/11/2026;50;;150', '14/11/2026;-100;2;48'], [50, -102], []],
  [['Date;Montant;Frais;Solde', '13/11/2026;50;;150', '14/11/2026;-100;2;50'], [50, -100], []],
  [['Date,Gross,Fee,Net', '2026-11-13,100,-3.40,96.60'], [96.6], []],
  [['Date,Amount,Fee,Net', '2026-11-13,100,3.40,96.60'], [96.6], []],
  [
    ['Date;Libellé;Montant;Sens', '13/11/2026;A;-950;D', '14/11/2026;REMBOURSEMENT;12;D', '15/11/2026;B;5;C'],
    [-950, 12, 5],
    [],
  ],
  [['Date;Libellé;Montant', '13/11/2026;VIR LUMEN;600'], [600], []],
  [['"Compte";"Compte";****4321;30/11/2026;;12,00', '13/11/2026;CB;FACTURE CARTE;CAFE;14/11/2026;-4,20'], [-4.2], []],
])('reads %s, once', async (file, amounts, notices) => {
  const bank = await open();
  expect(codes(await bank.bring(file)).filter((code) => code !== 'other-number')).toEqual(notices);
  expect(await bank.bring(file)).toMatchObject({ added: 0 });
  expect(await bank.amounts()).toEqual(amounts);
});

it.each([
  [['Date;Montant;Frais', '13/11/2026;-100;2'], '--map "Frais=feeOnTop"', { map: ['Frais=feeOnTop'] }, [-102]],
  [
    ['Date;Montant;Frais de change', '13/11/2026;-100;2'],
    '--map "Frais de change=feeIncluded"',
    { map: ['Frais de change=feeIncluded'] },
    [-100],
  ],
  [['Date;Libellé;Montant', '13/11/2026;PRLV LOYER;950'], '--spending positive', { spending: 'positive' }, [-950]],
  [
    ['Date;Montant;Solde', '13/11/2026;50;150', '14/11/2026;100;50'],
    'the balance falls at line 3',
    { spending: 'negative' },
    [50, 100],
  ],
  [
    ['Date;Montant;Flux', '13/11/2026;9;Sortie', '14/11/2026;8;Entrée'],
    '--map "Flux=direction"',
    { map: ['Flux=direction'] },
    [-9, 8],
  ],
  [
    ['Date;Montant;Type', '13/11/2026;9;Débit', '14/11/2026;8;Divers'],
    '--word "Divers=debit"',
    { words: ['Divers=credit'] },
    [-9, 8],
  ],
  [
    ['Date;Montant;Statut', '13/11/2026;-9;Gelé', '14/11/2026;8;OK'],
    '--word "Gelé=booked"',
    { words: ['Gelé=ignored'] },
    [8],
  ],
  [
    ['Date;Montant;Sens', '13/11/2026;-950;D', '14/11/2026;12;D'],
    'use --spending negative',
    { spending: 'negative' },
    [-950, 12],
  ],
  [
    ['Date,Type,Amount', '2026-11-13,Standing order,950', '2026-11-14,Bank credit,20', '2026-11-15,DD,4'],
    '--word "Standing order=debit"',
    { words: ['Standing order=debit', 'DD=debit'] },
    [-950, 20, -4],
  ],
  [
    ['Date,Label,Amount', '2026-11-13,SNCF,95', '2026-11-20,PAYMENT RECEIVED - THANK YOU,-500'],
    'look reversed',
    { spending: 'positive' },
    [-95, 500],
  ],
  [['Date,Card Member,Amount', '2026-11-13,C MARTIN,95'], 'look reversed', { spending: 'positive' }, [-95]],
  [
    ['Compte;Date;Montant', 'Courant;13/11/2026;-9', 'Livret A;14/11/2026;3'],
    'Courant, Livret A',
    { sourceAccount: 'Courant' },
    [-9],
  ],
  ['bank-stacked.csv', '--source-account', { sourceAccount: '12345678901' }, [-950, 3600]],
  [
    ['Date;Montant', '13/11/2026;-9', 'Livret A', 'Montant;Date', '20;30/11/2026'],
    '?, Livret A',
    { sourceAccount: 'Livret A' },
    [20],
  ],
])('refuses %s, and takes what it advises', async (file, advice, options, amounts) => {
  const bank = await open();
  expect(await bank.refused(file)).toContain(advice);
  await bank.bring(file, options);
  expect(await bank.amounts()).toEqual(amounts);
});

it.each([
  ['bank-currency.csv', 'is in USD'],
  [['Compte en USD n° 12345678', 'Date;Montant', '13/11/2026;-9'], 'is in USD'],
  [['Date,Amount', '2026-11-13,-$4.20'], 'is in $'],
  [['Date,Amount,Settled in', '2026-11-13,-4.20,USD'], '--map "Settled in=currency"'],
])('keeps the dollars of %s out of a euro account', async (file, reason) => {
  expect(await (await open()).refused(file)).toContain(reason);
});

it('dates a purchase by its settlement, and reads a label to its last row', async () => {
  const bank = await open();
  expect((await bank.bring('bank-date.csv')).lines).toMatchObject([{ date: '2026-12-02' }]);
  expect((await bank.bring('bank-sg.csv')).lines[0].label).toBe('VIR RECU 123456S DE: LUMEN SAS MOTIF: F-101');
});

it.each([
  ['Operation date', 'Settlement date'],
  ['Transaction Date', 'Clearing Date'],
  ['Date', 'Date de règlement'],
])('knows a line by its %s, and dates it by its %s if it has one', async (made, settled) => {
  const bank = await open();
  await bank.bring([`${made};Label;Amount`, '2026-09-28;SNCF;-96']);
  const file = [
    `${made};${settled};Label;Amount`,
    '2026-09-28;2026-10-02;SNCF;-96',
    '2026-09-29;2026-10-03;TAXI;-9',
    '2026-09-30;;CAFE;-2',
  ];
  expect(await bank.bring(file)).toMatchObject({ known: 1, lines: [{ date: '2026-10-03' }, { date: '2026-09-30' }] });
});

it('knows a line that a plainer export gave without its fee, its sequel or its settlement', async () => {
  const bank = await open();
  await bank.bring([
    'Date,Amount,Label,ID',
    '2026-11-04,-800,To Studio Vega,a1',
    '2026-11-30,-120,Papeterie Vega,t-1',
    '2026-11-03,3600,VIR RECU 123456S,',
  ]);
  const added = [];
  for (const file of ['bank-fee.csv', 'bank-date.csv', 'bank-sg.csv']) added.push((await bank.bring(file)).added);
  expect(added).toEqual([1, 0, 1]);
});

it('leaves a balance out of a file that is mapped by position', async () => {
  const bank = await open();
  await bank.bring('bank-lcl.csv', { map: ['#1=date', '#2=amount'] });
  expect(await bank.amounts()).toEqual([-950, 3600]);
});

it.each([
  ['a header', (day) => ['Jour;Somme', `${day}/11/2026;-9`], ['Jour=date', 'Somme=amount']],
  ['no header', (day) => [`CAFE;${day}/11/2026;-9`], ['#2=date', '#3=amount']],
])('remembers a map that worked for %s, in that account alone', async (_, file, map) => {
  const bank = await open();
  await bank.bring(file(13), { map, dryRun: true });
  expect(await bank.refused(file(13))).toContain('No column was found');
  await bank.bring(file(13), { map });
  expect(codes(await bank.bring(file(14)))).toContain('remembered');
  expect(await bank.refused(file(15), { account: await bank.openSavings() })).toContain('No column was found');
  expect(codes(await bank.bankSays('2026-11-15,-1,A'))).toEqual([]);
});

describe('ids', () => {
  const ofx = (...lines) => [
    '<OFX><STMTRS><CURDEF>EUR<BANKTRANLIST>',
    ...lines.map(
      ([id, amount, name, more = '']) =>
        `<STMTTRN><DTPOSTED>20261112<TRNAMT>${amount}<FITID>${id}${more}<NAME>${name}</STMTTRN>`,
    ),
    '</BANKTRANLIST></STMTRS></OFX>',
  ];
  const corrects = (id, action) => `<CORRECTFITID>${id}<CORRECTACTION>${action}`;

  it('double nothing when the bank changes them', async () => {
    const bank = await open();
    await bank.bring('bank-ids.first.ofx');
    const answer = await bank.bring('bank-ids.ofx');
    expect([answer.added, codes(answer)]).toEqual([1, expect.arrayContaining(['changed-ids'])]);
    expect(await bank.amounts()).toEqual([-31.4, -950, 3600]);
  });

  it('lose no line that took the id of its like, nor a second payment once they are trusted', async () => {
    const bank = await open();
    await bank.bring(ofx([1, -9, 'TRAIN']));
    expect((await bank.bring(ofx([1, -9, 'TAXI'], [2, -9, 'TRAIN']))).lines).toMatchObject([{ label: 'TAXI' }]);
    expect(await bank.bring(ofx([7, -9, 'TRAIN']), { trustIds: true })).toMatchObject({ added: 1 });
  });

  it('let a later file correct a line, for good', async () => {
    const bank = await open();
    const first = ofx(['A', -100, 'SHOP'], ['B', -7, 'CAFE']);
    const second = ofx(['A2', -110, 'SHOP', corrects('A', 'REPLACE')], ['B2', -7, 'CAFE', corrects('B', 'DELETE')]);
    for (const file of [first, second, first, second]) await bank.bring(file);
    expect(await bank.amounts()).toEqual([-110]);
  });

  it('propose to undo what was booked for a line that is then deleted', async () => {
    const bank = await open();
    await bank.bring(ofx(['A', -100, 'SHOP']));
    await bank.call('statements.match', { id: 1, expense: true });
    await bank.bring(ofx(['A2', -100, 'SHOP', corrects('A', 'DELETE')]));
    await bank.call('statements.match', { id: 2, ...(await bank.line(2)).proposals[0].match });
    expect([await bank.booked(), await bank.amounts()]).toEqual([[], [-100, 100]]);
  });
});

describe('an archive', () => {
  const month = (...days) => ['date,amount,label', ...days.map((day) => `2026-11-${day},-9,CAFE`)].join('\n');

  it('gives the lines of all its statements once, and names what else it holds', async () => {
    const bank = await open();
    const archive = zipped({ 'b.csv': month(13, 14), 'a.csv': month(12, 13), 'a.pdf': '%PDF', '__MACOSX/._a.csv': '' });
    expect(await bank.bring(archive)).toMatchObject({ added: 3, notices: [{ code: 'other-files' }] });
  });

  it('is refused for one bad file, or for two formats', async () => {
    const bank = await open();
    expect(await bank.refused(zipped({ 'a.csv': month(13), 'b.csv': month(45) }))).toMatch(/^b.csv, in the archive: /);
    const camt = fileOf('bank-camt054.xml').bytes.toString();
    expect(await bank.refused(zipped({ 'a.csv': month(13), 'b.xml': camt }))).toContain('several formats');
  });
});

const wise = 'Direction,Finished on,Source amount (after fees),Target amount (after fees)';

it.each([
  [[wise, 'OUT,11/3/2026,400,400', 'IN,11/14/2026,20,20']],
  [['Date;Libellé;Montant', '11/3/2026;LOYER;-400', 'Date;Débit;Crédit', '11/14/2026;;20']],
])('takes the order of dates from the whole of %s', async (file) => {
  const bank = await open();
  await bank.bring(file);
  expect((await rows(bank, 'statements')).map(({ date }) => date).sort()).toEqual(['2026-11-03', '2026-11-14']);
});
