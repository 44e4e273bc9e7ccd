import { expect, test } from 'vitest';
import {
  draftNumber,
  formatNumber,
  isDated,
  looksLikeDraftNumber,
  placeOf,
  prefixFault,
  prefixOn,
} from '../../../src/domain/documents/numbering.ts';

test('only what a draft could be called is kept for drafts', () => {
  const typed = [draftNumber(12), 'DRAFT-', 'DRAFT-12B', 'OLD-DRAFT-12', 'INV-00012'];
  expect(typed.filter(looksLikeDraftNumber)).toEqual(['DRAFT-12', 'DRAFT-']);
});

test.each([
  ['F{YYYY}-', 'F2027-'],
  ['{YY}{MM}/', '2703/'],
  ['{MM}.{YYYY}.{YY}', '03.2027.27'],
  ['INV-', 'INV-'],
])('%s is %s in March 2027', (prefix, expected) => {
  expect(prefixFault(prefix)).toBeUndefined();
  expect([prefixOn(prefix, '2027-03-31'), prefixOn(prefix, '2027-03')]).toEqual([expected, expected]);
});

test.each(['F{MM}-', 'F{yyyy}', '{DD}{YYYY}', 'F{YYYY', 'F}', '{{YY}}', '{}'])(
  '%s is faulty, and so plain text',
  (prefix) => {
    expect(prefixFault(prefix)).toBeDefined();
    expect([isDated(prefix), prefixOn(prefix, '2027-03-31')]).toEqual([false, prefix]);
  },
);

test('a number leads back to its run and its place, whatever the prefix holds', () => {
  const pieces = ['', 'F', '7', '-', '(', '[a]', '\\', '$&', '.*', 'é', '{YYYY}', '{YY}', '{MM}', '{'];
  for (const number_prefix of pieces.flatMap((a) => pieces.flatMap((b) => pieces.map((c) => a + b + c)))) {
    const series = { number_prefix, number_digit: 3, next_number: 1 };
    const run = prefixOn(number_prefix, '2026-12-31');
    for (const position of [1, 2026])
      expect(placeOf(series, formatNumber({ ...series, number_prefix: run }, position))).toEqual({ run, position });
  }
});

test.each(['F202613-001', 'F202612-01', 'F202612-0001', 'F202612-001a', 'F202612-', 'G202612-001'])(
  '%s is outside the series',
  (number) => {
    expect(placeOf({ number_prefix: 'F{YYYY}{MM}-', number_digit: 3, next_number: 1 }, number)).toBeUndefined();
  },
);
