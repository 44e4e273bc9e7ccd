import { expect, it } from 'vitest';
import { openFirm } from '../../../support/firm.ts';
import { bring, codes, refusal, rows } from './files.ts';

const figures = async (firm) => (await rows(firm, 'expenses')).map(({ amount, vat }) => [amount, vat]);

it.each([
  [
    'expense-vat-rate.csv',
    [
      [1200, 200],
      [105.5, 5.5],
    ],
  ],
  [
    'expense-subtotal.csv',
    [
      [1200, 200],
      [60, 10],
    ],
  ],
  [['Date;Montant;TVA', '13/11/2026;1200;20 %'], [[1200, 200]]],
  [['Date;Montant;Taux de TVA', '13/11/2026;1200;20'], [[1200, 200]]],
  [['Date;Montant TTC;TVA (%);TVA (€)', '13/11/2026;1200;20;160'], [[1200, 160]]],
  [['Date;Montant HT;Montant TTC', '13/11/2026;1000;1200'], [[1200, 200]]],
  [['Date;Montant HT;TVA;Montant TTC', '13/11/2026;1000;20;1200'], [[1200, 200]]],
  [
    ['Date;Montant;TVA', '13/11/2026;120;20', '14/11/2026;60;10'],
    [
      [120, 20],
      [60, 10],
    ],
  ],
  [
    ['Date;Montant;Type', '13/11/2026;120;Dépense', '14/11/2026;20;Remboursement'],
    [
      [120, 0],
      [-20, 0],
    ],
  ],
  [['Date;Montant;TVA;TTC', '13/11/2026;1000;200;1200'], [[1200, 200]]],
  [['Date,Amount,VAT,Gross', '13/11/2026,1000,200,1200'], [[1200, 200]]],
  [['Date;Montant;Payé', '13/11/2026;120;Oui', '14/11/2026;20;Non'], [[120, 0]]],
  [
    ['Date;Montant;Type', '13/11/2026;120;Facture', '14/11/2026;20;Avoir'],
    [
      [120, 0],
      [-20, 0],
    ],
  ],
  [
    ['Date;Montant;Nature', '13/11/2026;120;Transport', '14/11/2026;20;Remboursement'],
    [
      [120, 0],
      [20, 0],
    ],
  ],
  [
    ['Date;Libellé;Montant', '13/11/2026;A;5', '14/11/2026;Total;7', '30/11/2026;Total novembre;12'],
    [
      [5, 0],
      [7, 0],
    ],
  ],
  [['Date;Montant;Type', '13/11/2026;120;Repas'], [[120, 0]]],
  [['Date;Montant;Statut', '13/11/2026;120;Payée', '14/11/2026;20;Annulée'], [[120, 0]]],
  [
    ['Date;Libellé;Montant', '13/11/2026;A;5', 'Total novembre;;5', '13/12/2025;B;7', ';Sous-total B;7'],
    [
      [5, 0],
      [7, 0],
    ],
  ],
])('reads %s', async (file, expected) => {
  const firm = await openFirm();
  await bring(firm, 'expense', file);
  expect(await figures(firm)).toEqual(expected);
});

it.each([
  [
    'expense-negative.csv',
    '--spending negative',
    { spending: 'negative' },
    [
      [950, 0],
      [31.4, 0],
    ],
  ],
  [['Date;Montant;TVA', '13/11/2026;1200;20'], '--map "TVA=vatRate"', { map: ['TVA=vatRate'] }, [[1200, 200]]],
  [['Date;Montant;TVA 20 %', '13/11/2026;120;20'], '--map "TVA 20 %=vat"', { map: ['TVA 20 %=vat'] }, [[120, 20]]],
  [['Date;Montant;Montant total', '13/11/2026;100;300'], '--map "#3=amount"', { map: ['#3=amount'] }, [[300, 0]]],
  [['Date;Montant;Frais', '13/11/2026;120;2'], '--map "Frais="', { map: ['Frais='] }, [[120, 0]]],
  [
    ['Date;Montant;Suivi', '13/11/2026;9;payé', '14/11/2026;8;rejeté'],
    '--map "Suivi=status"',
    { map: ['Suivi=status'] },
    [[9, 0]],
  ],
  [['Date;Montant;Statut', '13/11/2026;9;Visée'], '--word "Visée=booked"', { words: ['Visée=booked'] }, [[9, 0]]],
])('refuses %s, and takes the %s that it advises', async (file, advice, options, expected) => {
  const firm = await openFirm();
  expect(await refusal(firm, 'expense', file)).toContain(advice);
  await bring(firm, 'expense', file, options);
  expect(await figures(firm)).toEqual(expected);
});

it('says that a negative row is a refund, and keeps a payment to Total that lacks its date', async () => {
  const firm = await openFirm();
  const file = ['Date;Libellé;Montant', '13/11/2026;Train;120', '14/11/2026;Train;-20'];
  expect(codes(await bring(firm, 'expense', file))).toEqual(['refund']);
  expect(await refusal(firm, 'expense', [...file, ';Total Energies;50'])).toContain('Line 4, Date: is required');
});

it('writes a long file with the audit lines, the balance and the month lock of the form', async () => {
  const firm = await openFirm();
  await firm.call('expenses.create', { date: '2026-11-13', amount: 1, notes: 'Row 0' });
  const file = ['date,amount,notes', ...Array.from({ length: 450 }, (_, row) => `2026-11-13,1,Row ${row + 1}`)];
  expect(await bring(firm, 'expense', file)).toMatchObject({ created: 450 });
  expect((await firm.call('accounts.get', { id: 1 })).balance).toBe(-451);
  const log = await firm.inDatabase((db) =>
    db.selectFrom('audit_log').select('changes').where('table_name', '=', 'payments').orderBy('id').execute(),
  );
  expect(log.map(({ changes }) => changes)).toEqual(log.map((_, row) => log[0].changes.replace('Row 0', `Row ${row}`)));
  expect(log).toHaveLength(451);
  await firm.call('month.lock', { month: '2026-10' });
  expect(await refusal(firm, 'expense', ['date,amount', '2026-11-13,2', '2026-10-13,2'])).toMatch(/Line 3, .*locked/);
});

it('asks for the sum of a VAT that has a column for each rate', async () => {
  const file = ['Date;Montant;TVA 20%;TVA 10%', '13/11/2026;230;20;10'];
  const firm = await openFirm();
  expect(await refusal(firm, 'expense', file)).toContain('named “vat”, then ignore these with --map "TVA 20%=" --map');
  await bring(firm, 'expense', [`${file[0]};vat`, `${file[1]};30`], { map: ['TVA 20%=', 'TVA 10%='] });
  expect(await figures(firm)).toEqual([[230, 30]]);
});
