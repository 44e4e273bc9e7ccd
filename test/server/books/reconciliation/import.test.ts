import { expect, it } from 'vitest';
import { file, openBank } from './bank.ts';

const coffee = '2026-11-12,-4.20,CB CAFE';

it('keeps two identical purchases, adds nothing twice and books nothing', async () => {
  const bank = await openBank();
  expect(await bank.bankSays(coffee, coffee)).toMatchObject({ added: 2, known: 0 });
  expect(await bank.bankSays(coffee, coffee, '2026-11-13,-9.00,CB TRAIN')).toMatchObject({ added: 1, known: 2 });
  const { rows } = await bank.call('statements.list', { account: 1 });
  expect(rows.map(({ amount, matched }) => [amount, matched])).toEqual([
    [-9, false],
    [-4.2, false],
    [-4.2, false],
  ]);
  expect(await bank.booked()).toEqual([]);
});

it('keeps nothing of a dry run', async () => {
  const bank = await openBank();
  const answer = await bank.call('statements.import', { file: file(`date,amount,label\n${coffee}`), dryRun: true });
  expect(answer.lines).toEqual([{ date: '2026-11-12', amount: -4.2, label: 'CB CAFE' }]);
  expect((await bank.call('statements.list')).total).toBe(0);
});

it('refuses another currency, and an amount that is finer than the account’s', async () => {
  const bank = await openBank();
  const refusal = (text) => bank.refusal('statements.import', { file: file(text) });
  expect((await refusal('date,amount,currency\n2026-11-12,-4.20,USD')).code).toBe('other-currency');
  expect((await refusal('date,amount\n2026-11-12,-4.2051')).detail).toContain('more decimals than EUR');
});

it('is closed to a consultant', async () => {
  const consultant = await (await openBank()).signInAs('ROLE_CONSULTANT');
  expect((await consultant.refusal('statements.import', { file: file(coffee) })).status).toBe(403);
  expect((await consultant.refusal('statements.propose')).status).toBe(403);
});

it('deletes a line only while it is not matched', async () => {
  const bank = await openBank();
  await bank.bankSays(coffee, coffee);
  await bank.call('statements.match', { id: 1, expense: true });
  expect((await bank.refusal('statements.delete', { id: 1 })).code).toBe('matched');
  await bank.call('statements.delete', { id: 2 });
  expect((await bank.call('statements.list')).total).toBe(1);
});
