import { expect, test } from 'vitest';
import { retryAt } from '../../src/domain/retries.ts';

test('the wait doubles from a minute up to an hour', () => {
  const waits = [1, 2, 3, 6, 7, 79].map((attempts) => retryAt(1000, attempts) - 1000);
  expect(waits).toEqual([60, 120, 240, 1920, 3600, 3600]);
});

test('after about three days the work is left to a person', () => {
  let now = 0;
  for (let attempts = 1; attempts < 80; attempts++) now = retryAt(now, attempts);
  expect(Math.round(now / 86_400)).toBe(3);
  expect(retryAt(now, 80)).toBeNull();
});
