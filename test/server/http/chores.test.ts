import { expect, onTestFinished, test, vi } from 'vitest';
import { repeat } from '../../../src/server/http/repeat.ts';

test('a chore runs at once, again after each pause, and never after the stop', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let runs = 0;
  const stop = repeat(60_000, async () => void runs++);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(runs).toBe(3);
  await stop();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(runs).toBe(3);
});
