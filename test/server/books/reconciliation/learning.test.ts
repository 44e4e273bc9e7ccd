import { describe, expect, it } from 'vitest';
import { fileOf, rows } from '../../admin/imports/files.ts';
import { openBank } from './bank.ts';

const accept = async (bank, id) => bank.call('statements.match', { id, ...(await bank.line(id)).proposals[0].match });
const expenses = async (bank) =>
  (await rows(bank, 'expenses')).map(({ amount, vat, category }) => [amount, vat, category.label]);

async function open() {
  const bank = await openBank();
  for (const name of ['Rent', 'Social'])
    await bank.call('categories.create', { name, reference: name, type: 'debit', color: '#112233' });
  return bank;
}

it('repeats the payee’s category and VAT rate', async () => {
  const bank = await open();
  await bank.bankSays('2026-10-03,-1200,PRLV LOYER OCTOBRE', '2026-11-03,-1260,PRLV LOYER NOVEMBRE');
  await bank.call('statements.match', { id: 1, expense: true, category: 'Rent', vat: 200 });
  await accept(bank, 2);
  expect((await expenses(bank))[1]).toEqual([1260, 210, 'Rent']);
});

it('books the fee that the bank states apart from the expense, or from the invoice that it came off', async () => {
  const bank = await open();
  await bank.bill(1000);
  await bank.call('statements.import', { file: fileOf('bank-fee.csv') });
  await bank.call('statements.import', { file: fileOf(['Date,Label,Amount,Fee,Net', '2026-11-20,Lumen,1000,35,965']) });
  for (const id of [2, 3])
    await bank.call('statements.match', { id, ...(await bank.line(id)).proposals[0].match, category: 'Rent' });
  expect([await bank.booked(), await bank.due(1)]).toEqual([[-5, -800, 1000, -35], 0]);
});

describe('a rule', () => {
  it('lets --auto book a debit, with its VAT, by the most precise of those that fit', async () => {
    const bank = await open();
    await bank.call('bankRules.create', { contains: 'urssaf', category: 'Social' });
    await bank.call('bankRules.create', { contains: 'URSSAF Loyer', category: 'Rent', tax: '20%' });
    await bank.bankSays(
      '2026-11-05,-900,PRLV URSSAF NORD',
      '2026-11-06,-120,urssaf-loyer',
      '2026-11-07,50,URSSAF RBT',
      '2026-11-08,-4,CAFE',
    );
    expect(await bank.auto()).toEqual([1, 2]);
    expect(await expenses(bank)).toEqual([
      [900, 0, 'Social'],
      [120, 20, 'Rent'],
    ]);
    await bank.call('statements.unmatch', { id: 1 });
    expect(await bank.auto()).toEqual([]);
  });

  it('fits whole words', async () => {
    const bank = await open();
    await bank.call('bankRules.create', { contains: 'FREE', category: 'Rent' });
    await bank.bankSays('2026-11-05,-8,CB FREEDOM', '2026-11-06,-24,PRLV FREE MOBILE', '2026-11-07,-30,FREE0612');
    expect(await bank.auto()).toEqual([2, 3]);
  });

  it('books nothing twice, nothing in doubt and nothing in a locked month', async () => {
    const bank = await open();
    await bank.call('bankRules.create', { contains: 'urssaf', category: 'Social' });
    await bank.call('bankRules.create', { contains: 'loyer', category: 'Rent' });
    await bank.call('expenses.create', { date: '2026-11-25', amount: 900, category: 'Social' });
    await bank.bankSays('2026-11-05,-900,URSSAF', '2026-11-06,-7,URSSAF LOYER', '2026-10-05,-8,URSSAF');
    await bank.call('month.lock', { month: '2026-10' });
    expect(await bank.auto()).toEqual([]);
    expect((await bank.line(2)).proposals).toHaveLength(2);
  });

  it('is refused when it is too short, or there already', async () => {
    const bank = await open();
    await bank.call('bankRules.create', { contains: 'urssaf', category: 'Social' });
    expect((await bank.refusal('bankRules.create', { contains: 'URSSAF.', category: 'Rent' })).status).toBe(409);
    expect((await bank.refusal('bankRules.create', { contains: '- a', category: 'Rent' })).detail).toContain(
      'at least 3',
    );
  });
});
