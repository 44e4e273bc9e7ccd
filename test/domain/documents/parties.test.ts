import { expect, test } from 'vitest';
import { townOf } from '../../../src/domain/documents/address.ts';
import { completedParty } from '../../../src/domain/documents/parties.ts';
import { nobody } from '../../sample-documents.ts';

const frozen = { ...nobody, name: 'Lumen SAS', address: '1 rue Haute' };
const today = { ...frozen, name: 'Lumen SA', postalCode: '59000', city: 'Lille', vatNumber: 'FR11123456782' };

test('what was frozen stays, and what was blank takes today’s value', () => {
  expect(completedParty(frozen, today)).toEqual({ ...today, name: 'Lumen SAS' });
});

test('after a move, the new town does not complete the old street', () => {
  const moved = { ...today, address: '9 rue Neuve', address2: 'Bâtiment B' };
  expect(completedParty(frozen, moved)).toEqual({ ...frozen, vatNumber: 'FR11123456782' });
});

test('a party that had no address takes all of today’s', () => {
  expect(completedParty({ ...nobody, name: 'Lumen SA' }, today)).toEqual(today);
});

test('a postal code stands where its country puts it', () => {
  const towns = ['', 'Belgique', 'US', 'Royaume-Uni'].map((country) =>
    townOf({ postalCode: '1', city: 'Ville', country }),
  );
  expect(towns).toEqual(['1 Ville', '1 Ville', 'Ville 1', 'Ville 1']);
});
