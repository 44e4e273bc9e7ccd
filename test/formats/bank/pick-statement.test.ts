import { expect, it } from 'vitest';
import { pickStatement } from '../../../src/formats/bank/pick-statement.ts';

const statement = (account: string, currency = 'EUR') => ({
  account,
  currency,
  openingBalance: null,
  closingBalance: null,
  lines: [{}],
  notices: [],
});
const two = [statement('00000067890'), statement('00000012345')];
const euros = (...numbers: string[]) => ({ numbers, currency: 'EUR' });

it.each(['12345', '00000012345', 'FR76 9999 9000 0100 0000 1234 521'])('finds the account %s', (number) => {
  expect(pickStatement(two, euros(number))).toEqual(two[1]);
});

it('asks which account, and takes the answer', () => {
  expect(() => pickStatement(two, euros('345'))).toThrow('00000067890, 00000012345. Choose one with --source-account');
  expect(pickStatement(two, euros('12345'), '67890')).toEqual(two[0]);
  expect(() => pickStatement(two, euros(), '55555')).toThrow('no account 55555');
});

it('takes a lone account, with a warning when its number differs', () => {
  expect(pickStatement([two[0]], euros('')).notices).toEqual([]);
  expect(pickStatement([two[0]], euros('12345')).notices).toMatchObject([{ code: 'other-number' }]);
});

it('refuses another currency, and mentions the lines it leaves in one', () => {
  expect(() => pickStatement([statement('1', 'USD')], euros())).toThrow('in USD and the account is in EUR');
  expect(pickStatement([statement('1', 'USD'), statement('1')], euros())).toMatchObject({
    currency: 'EUR',
    notices: [{ code: 'other-currencies' }],
  });
});
