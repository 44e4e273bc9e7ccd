import { expect, test } from 'vitest';
import { isIban, isSirenOrSiret } from '../../src/domain/identifiers.ts';

test('a SIREN or a SIRET must pass its check digit', () => {
  expect(['123 456 782', '12345678200010', '35600000000010'].map(isSirenOrSiret)).toEqual([true, true, true]);
  expect(['123456789', '12345678200011', '1234567', 'HRB 1234'].map(isSirenOrSiret)).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test('an IBAN must pass its check digits', () => {
  expect(isIban('fr66 9999 9000 0100 0000 0000 101')).toBe(true);
  expect(isIban('FR66 9999 9000 0100 0000 0000 110')).toBe(false);
});
