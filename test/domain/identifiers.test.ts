import { expect, test } from 'vitest';
import { isSirenOrSiret } from '../../src/domain/identifiers.ts';

test('a SIREN or a SIRET must pass its check digit', () => {
  expect(['123 456 782', '12345678200010', '35600000000010'].map(isSirenOrSiret)).toEqual([true, true, true]);
  expect(['123456789', '12345678200011', '1234567', 'HRB 1234'].map(isSirenOrSiret)).toEqual([
    false,
    false,
    false,
    false,
  ]);
});
