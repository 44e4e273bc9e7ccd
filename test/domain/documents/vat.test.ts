import { expect, test } from 'vitest';
import { reasonAt } from '../../../src/domain/documents/vat.ts';

const exempt = { category: 'E', rate: '0' };

test('a rate takes the first reason that is stated for its own category', () => {
  const taxes = [
    null,
    { category: 'AE', rate: '0', reason: 'Reverse charge' },
    { ...exempt, reason: '' },
    { ...exempt, reason: 'Training' },
    { ...exempt, reason: 'Insurance' },
  ];
  expect(reasonAt(exempt, taxes)).toBe('Training');
});

test('another rate of the same category lends it none', () => {
  expect(reasonAt({ category: 'S', rate: '20' }, [{ category: 'S', rate: '5.5', reason: 'Books' }])).toBe('');
});
