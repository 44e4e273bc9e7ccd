import { expect, it } from 'vitest';
import { codes, fileOf, rows } from '../../admin/imports/files.ts';
import { openBank } from './bank.ts';

/** Each line is its day of November, its mark, its amount and its text. */
const mt940 = (...lines) => ({
  file: fileOf([
    ':20:A',
    ':25:1',
    ':34F:EUR0,',
    ...lines.flatMap(([day, mark, amount, text]) => [`:61:2611${day}${mark}${amount},NTRFNONREF`, `:86:${text}`]),
  ]),
});
const paid = [10, 'C', 1000, 'LUMEN INV-00001'];
const reversed = [11, 'RC', 1000, 'ANNUL LUMEN INV-00001'];
const matched = async (bank) => (await rows(bank, 'statements')).map((line) => line.matched);
const accept = async (bank, id) => bank.call('statements.match', { id, ...(await bank.line(id)).proposals[0].match });

it('cancels a transfer out with its reversal, and pays nothing, even once that is undone', async () => {
  const bank = await openBank();
  await bank.bill(15600);
  await bank.call('statements.import', { file: fileOf('bank-reversal.xml') });
  expect(await rows(bank, 'statements')).toMatchObject([
    { matched: true, cancels: 2 },
    { matched: true, cancels: 1, reversal: true },
  ]);
  expect((await bank.refusal('statements.delete', { id: 1 })).code).toBe('matched');
  await bank.call('statements.unmatch', { id: 1 });
  expect([await bank.auto(), await bank.due(1), await matched(bank)]).toEqual([[], 15600, [false, false]]);
  await accept(bank, 1);
  expect(await matched(bank)).toEqual([true, true]);
});

it.each([
  ['matched', (bank) => bank.auto()],
  ['entered by hand', (bank) => bank.call('revenues.create', { invoice: 1, amount: 1000, date: '2026-11-10' })],
])('proposes to undo a payment that was %s', async (_, book) => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.call('statements.import', mt940(paid));
  await book(bank);
  expect(codes(await bank.call('statements.import', mt940(paid, reversed)))).toContain('reversals');
  expect([await bank.auto(), await bank.due(1)]).toEqual([[], 0]);
  expect((await bank.line(2)).proposals[0]).toMatchObject({ kind: 'reversal', match: { cancels: 1, undo: [1] } });
  await accept(bank, 2);
  expect([await bank.due(1), await bank.booked(), await matched(bank)]).toEqual([1000, [], [true, true]]);
});

it('pairs by the wording, also when the reversal came first, and leaves the other payment to be matched', async () => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.bill(1000, 'heron');
  await bank.call('statements.import', mt940(reversed));
  await bank.call('statements.import', mt940(paid, [10, 'C', 1000, 'HERON INV-00002']));
  expect([await bank.auto(), await bank.due(1), await bank.due(2)]).toEqual([[3], 1000, 0]);
});

it('takes none of the lines that a reversal could undo, and asks', async () => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.call('statements.import', mt940(paid, [10, 'C', 1000, 'HERON'], [11, 'RC', 1000, 'RETOUR']));
  expect(await bank.auto()).toEqual([]);
  await bank.call('statements.match', { id: 3, cancels: 2 });
  expect(await bank.auto()).toEqual([1]);
});

it('cancels out only opposite lines, and deletes no payment that was not named', async () => {
  const bank = await openBank();
  await bank.bankSays('2026-11-10,-9,A', '2026-11-11,9,B', '2026-11-11,8,C');
  await bank.call('statements.match', { id: 1, expense: true });
  expect((await bank.refusal('statements.match', { id: 3, cancels: 1 })).detail).toContain('opposite amount');
  expect((await bank.refusal('statements.match', { id: 2, cancels: 1 })).detail).toContain('--undo 1');
  expect(await bank.booked()).toEqual([-9]);
});

const entry = (day, mark, more = '') =>
  `<Ntry><Amt>1000</Amt><CdtDbtInd>${mark}</CdtDbtInd><BookgDt><Dt>2026-11-${day}</Dt></BookgDt>${more}<AddtlNtryInf>INV-00001</AddtlNtryInf></Ntry>`;
const unpaid = '<BkTxCd><Domn><Fmly><SubFmlyCd>UPDD</SubFmlyCd></Fmly></Domn></BkTxCd>';

it.each([
  [
    [
      ':20:A',
      ':25:1',
      ':34F:EUR0,',
      ':61:261110C1000,NTRFNONREF',
      ':86:INV-00001',
      ':61:261111D1000,NRTINONREF',
      ':86:INV-00001',
    ],
  ],
  [['<Document><Stmt>', entry(10, 'CRDT'), entry(11, 'DBIT', unpaid), '</Stmt></Document>']],
  [['Date;Libellé;Montant', '2026-11-10;VIR INV-00001;1000', '2026-11-11;ANNULATION VIR INV-00001;-1000']],
  [['Date;Libellé;Montant', '2026-11-10;PRLV URSSAF;-500', '2026-11-11;REJET PRLV URSSAF;500']],
])('books nothing for the returned payment of %s', async (file) => {
  const bank = await openBank();
  await bank.bill(1000);
  await bank.call('bankRules.create', { contains: 'URSSAF', category: 'COSTS' });
  await bank.call('statements.import', { file: fileOf(file) });
  expect([await bank.auto(), await bank.due(1)]).toEqual([[], 1000]);
  if (!(await bank.line(2)).matched) await accept(bank, 2);
  expect(await matched(bank)).toEqual([true, true]);
});
