import { expect, test } from 'vitest';
import { addDays } from '../../../src/domain/calendar.ts';
import {
  dueDateOf,
  isPastLegalLimit,
  parseTerms,
  spellTerms,
  termsInForce,
} from '../../../src/domain/sales/due-terms.ts';

test.each([
  ['2027-01-15', '60', '2027-03-16'],
  ['2027-01-15', 'eom-45', '2027-03-17'],
  ['2027-01-15', '45-eom', '2027-03-31'],
  ['2027-01-15', '30-eom-10', '2027-03-10'],
  ['2027-01-15', '0', '2027-01-15'],
  ['2027-01-15', 'eom', '2027-01-31'],
  ['2027-01-31', '30-eom', '2027-03-31'],
  ['2028-01-15', '0-eom-31', '2028-02-29'],
  ['2026-12-01', '30-eom-10', '2027-01-10'],
])('from %s, %s gives %s', (day, terms, due) => {
  expect(dueDateOf(day, parseTerms(terms))).toBe(due);
});

test('terms are spelled one way, and anything else is not terms', () => {
  const spelled = [' 060 ', '45-EOM', '30-fdm-05', 'eom-0'].map((typed) => spellTerms(parseTerms(typed)));
  expect(spelled).toEqual(['60', '45-eom', '30-eom-5', 'eom']);
  const wrong = ['', '-1', '366', '4.5', 'eom-366', '30-eom-0', '30-eom-32', 'eom-45-10', '45eom', '45-', 'net 30'];
  expect(wrong.filter(parseTerms)).toEqual([]);
});

test('the agreement comes before the customer, and the customer before the company', () => {
  const inForce = [termsInForce('eom', '60', 45), termsInForce('', '0', 45), termsInForce('', '', 45)];
  expect(inForce.map(spellTerms)).toEqual(['eom', '0', '45']);
});

test('the legal limit is the latest of its three ways of counting', () => {
  for (const [day, last] of [
    ['2027-01-15', '2027-03-31'],
    ['2027-01-01', '2027-03-17'],
    ['2027-01-14', '2027-03-17'],
    ['2027-01-31', '2027-04-01'],
  ])
    expect([isPastLegalLimit(day, last), isPastLegalLimit(day, addDays(last, 1))]).toEqual([false, true]);
});

test('whatever the terms, they read back, and a later invoice is never due sooner nor before its date', () => {
  let seed = 7;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let round = 0; round < 500; round += 1) {
    const days = below(365) + 1;
    const typed = [`${days}`, `eom-${days}`, `${days}-eom`, `${days}-eom-${below(31) + 1}`][below(4)];
    const [terms, day] = [parseTerms(typed), addDays('2026-01-01', below(1500))];
    expect(spellTerms(terms)).toBe(typed);
    const inOrder = [day, dueDateOf(day, terms), dueDateOf(addDays(day, 1), terms)];
    expect(inOrder).toEqual(inOrder.toSorted());
  }
});
