import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { repeat } from '../../../src/server/jobs/repeat.ts';
import { openFirmWithAgreement } from '../../support/firm.ts';

test('a job runs at once, again after each pause, and never after the stop', async () => {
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

test('a server delivers the mail that is due with no request, and logs it without its address', async () => {
  const firm = await openFirmWithAgreement();
  const outbox = join(firm.folder, 'outbox');
  firm.options.mailUrl = pathToFileURL(outbox).href;
  writeFileSync(outbox, 'A file, where a folder is needed');
  expect((await firm.refusal('sending.invoice', { id: (await firm.draft()).id })).status).toBe(503);
  rmSync(outbox);
  await firm.inDatabase((db) => db.updateTable('mails').set({ retry_at: 0 }).execute());

  const log = [];
  const listener = await firm.server.listen({
    host: '127.0.0.1',
    port: 0,
    isBehindProxy: false,
    logTo: { write: (line) => log.push(JSON.parse(line)) },
  });
  await listener.stop();
  expect(readdirSync(outbox)).toEqual([expect.stringMatching(/\.eml$/)]);
  expect(log.filter(({ msg }) => msg === 'job')).toMatchObject([
    { level: 'info', job: 'mail', company: 1, record: 1, outcome: 'done' },
  ]);
  expect(JSON.stringify(log)).not.toContain('lumen');
});
