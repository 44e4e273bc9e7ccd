import { expect, test } from 'vitest';
import { bicFault, ibanFault } from '../../src/domain/bank-details.ts';
import { english } from '../../src/i18n/text.ts';

test('an IBAN and a BIC may be typed in groups and in lower case', () => {
  expect([ibanFault('fr76 3000 6000 0112 3456 7890 189'), bicFault('exmp fr pp')]).toEqual([undefined, undefined]);
});

test.each([
  ['FR76 3000 6000 0112 3456 7890 198', 'check its characters'],
  ['FR689999900001000000000010', 'has 27 characters, not 26'],
  ['US64 3000 6000 0112 3456', 'a country that has IBANs'],
])('%s is refused with its cause', (iban, cause) => {
  expect(english(ibanFault(iban))).toContain(cause);
});

test('a BIC has a length and a country', () => {
  expect(english(bicFault('EXMPFRP'))).toContain('8 or 11');
  expect(english(bicFault('EXMPQQPP'))).toContain('country');
});
