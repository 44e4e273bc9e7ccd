import { expect, test } from 'vitest';
import { parseEAddress } from '../../../src/domain/documents/e-address.ts';

test.each([
  ['123456782', '0225', '123456782'],
  ['123456782_12345678200002_ACHATS', '0225', '123456782_12345678200002_ACHATS'],
  ['0225:123456782_A', '0225', '123456782_A'],
  ['0204:04011000-12345-03', '0204', '04011000-12345-03'],
  ['ap@harbour.example', 'EM', 'ap@harbour.example'],
])('%s is an address', (typed, scheme, id) => {
  expect(parseEAddress(typed)).toEqual({ scheme, id });
});

test('anything else is none', () => {
  const wrong = ['', '12345', '123456782_', '123456782 A', '0225:ACHATS', '0208:', '5000:1', 'a@b', 'a b@c.example'];
  expect(wrong.filter(parseEAddress)).toEqual([]);
});
