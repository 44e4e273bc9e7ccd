import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { repeat } from '../../../src/server/jobs/repeat.ts';
import { openFirmWithAgreement } from '../../support/firm.ts';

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

test('a server delivers the mail that is due, with no request', async () => {
  const firm = await openFirmWithAgreement();
  const outbox = join(firm.folder, 'outbox');
  firm.options.mailUrl = pathToFileURL(outbox).href;
  writeFileSync(outbox, 'A file, where a folder is needed');
  expect((await firm.refusal('sending.invoice', { id: (await firm.draft()).id })).status).toBe(503);
  rmSync(outbox);
  await firm.inDatabase((db) => db.updateTable('mails').set({ retry_at: 0 }).execute());

  const listener = await firm.server.listen({
    host: '127.0.0.1',
    port: 0,
    isBehindProxy: false,
    logTo: { write: () => undefined },
  });
  await listener.stop();
  expect(readdirSync(outbox)).toEqual([expect.stringMatching(/\.eml$/)]);
});
