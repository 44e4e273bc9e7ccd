import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sepaId, sepaText } from '../../../src/domain/purchases/sepa.ts';

test.each([
  ['Zoé Lœuvre-d’Été', "Zoe Loeuvre-d'Ete"],
  ['ŒUF Æther Straße Łódź Søren', 'OEUF AEther Strasse Lodz Soren'],
  ['R&D — 50\u00a0€', 'R+D - 50 EUR'],
  ['e\u0301 ﬁn ǿ', 'e fin o'],
  [' « a »\n\t<b> 株 😀 ', 'a b'],
  ['Ψ', ''],
])('%j is written %j', (typed, written) => {
  expect(sepaText(typed, 70)).toBe(written);
});

test('a text is cut after it is spelt out', () => {
  expect(sepaText('œœœ', 5)).toBe('oeoeo');
  expect(sepaText('abcd efg', 5)).toBe('abcd');
});

test.each([
  ['/F//2026/ 株/', 'F/2026'],
  ['a/株/b', 'a/b'],
  [`${'a'.repeat(34)}/b`, 'a'.repeat(34)],
])('the id %j is written %j', (typed, written) => {
  expect(sepaId(typed)).toBe(written);
});

const anyText = fc.string({
  unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...'// aé\\Œß&½…\n')),
  maxLength: 80,
  size: 'max',
});

test('any text comes out within the rules, and then stays as it is', () => {
  const property = fc.property(anyText, fc.integer({ min: 1, max: 140 }), (typed, max) => {
    const written = sepaText(typed, max);
    expect(written).toMatch(/^[a-zA-Z0-9/?:().,'+ -]*$/);
    expect(written).not.toMatch(/^ | {2}| $/);
    expect(written.length).toBeLessThanOrEqual(max);
    expect(sepaText(written, max)).toBe(written);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test('any id comes out within the rules, and then stays as it is', () => {
  const property = fc.property(anyText, (typed) => {
    const written = sepaId(typed);
    expect(written).toMatch(/^[a-zA-Z0-9/?:().,'+ -]{0,35}$/);
    expect(written).not.toMatch(/^[/ ]|\/\/|[/ ]$/);
    expect(sepaId(written)).toBe(written);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
