import { afterEach, expect, test, vi } from 'vitest';
import { limits } from '../../../../src/domain/limits.ts';
import { facturXBill } from '../../../support/bills.ts';
import { read } from './read.ts';

afterEach(() => vi.useRealTimers());

test('a PDF that is not open by the deadline is refused, and the next is read', async () => {
  const pdf = await facturXBill();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const late = read(pdf).catch((error) => error);
  // The thread's answer is an event, so it cannot arrive between two promises.
  for (let turn = 0; turn < 100 && vi.getTimerCount() === 0; turn += 1) await Promise.resolve();
  vi.advanceTimersByTime(limits.pdfOpeningSeconds * 1000);
  expect(await late).toMatchObject({ code: 'not-e-invoice', message: expect.stringContaining('20 seconds to open') });
  expect((await read(pdf)).number).toBe('F-2026-011');
});
