import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../../src/server/index.ts';
import { openEmptyServer, openFirm, openFirmWithAgreement } from '../../../support/firm.ts';
import { firmWithCommand } from '../../../support/served-firm.ts';
import { everyAnswer } from './every-answer.ts';

async function backUp({ server, folder }) {
  const file = join(folder, 'books.backup');
  await server.backUp(file);
  return file;
}

const restoreInto = ({ options, folder }, backup) => restoreBackup({ backup, database: options.database, folder });

test('from SQLite to the engine under test and back, every list, report and attachment is the same', {
  timeout: 600_000,
}, async () => {
  const first = await openEmptyServer({ onPostgres: false });
  const token = await first.server.setUpSample({ mailFolder: join(first.folder, 'mail') }, 'en');
  const bytes = Buffer.concat([Buffer.from('%PDF-'), randomBytes(300_000)]);
  const { fileName } = await first.clientFor(token).call('files.uploadFile', { file: { name: 'reçu.pdf', bytes } });
  const tax = { name: 'Passing', rate: 3 };
  const deleted = await first.clientFor(token).call('taxes.create', tax);
  await first.clientFor(token).call('taxes.delete', { id: deleted.id });
  const expected = await everyAnswer(first.clientFor(token));
  expect(Object.keys(expected).filter((call) => expected[call].status >= 500)).toEqual([]);

  const [second, third] = [await openEmptyServer(), await openEmptyServer({ onPostgres: false })];
  expect(await restoreInto(second, await backUp(first))).toBeUndefined();
  await restoreInto(third, await backUp(second));
  for (const copy of [second, third]) {
    const client = copy.clientFor(token);
    for (const [call, answer] of Object.entries(await everyAnswer(client)))
      expect.soft(answer, call).toEqual(expected[call]);
    expect(bytes.equals((await client.call('files.get', { name: fileName })).bytes)).toBe(true);
    expect((await copy.server.check()).faults).toEqual([]);
    expect((await client.call('taxes.create', tax)).id).toBe(deleted.id + 1);
  }
});

test('a backup that is taken while others write is consistent', async () => {
  const { firm, cli } = await firmWithCommand();
  let isDone = false;
  const backingUp = cli.ok('db backup nightly/books.backup').finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await firm.call('revenues.create', { invoice: (await firm.issued()).id, amount: 10 });
    // Calls on SQLite never yield by themselves, and the command’s end would go unheard.
    await setImmediate();
  }
  const file = join(cli.home, await backingUp);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(cli.home, 'nightly'))).toEqual(['books.backup']);

  const copy = await openEmptyServer();
  await restoreInto(copy, file);
  expect(await copy.server.check()).toMatchObject({ faults: [], gaps: [] });
  expect((await copy.clientFor(firm.token).call('revenues.list')).total).toBeGreaterThan(0);
});

test('a restore asks first, and keeps what it replaces', async () => {
  const { firm, cli } = await firmWithCommand();
  await cli.ok('db backup empty.backup');
  await firm.issued();
  expect((await cli.run('db restore empty.backup')).code).toBe(2);
  const { stderr } = await cli.run('db restore empty.backup --yes');
  expect((await firm.call('invoices.list')).total).toBe(0);
  await cli.ok(['db', 'restore', stderr.match(/kept in (.*)\.$/m)[1], '--yes']);
  expect((await firm.call('invoices.list')).total).toBe(1);
});

test('a file that is not a whole backup is refused before anything changes', async () => {
  const firm = await openFirmWithAgreement();
  const whole = readFileSync(await backUp(firm));
  await firm.issued();
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 1;
  const file = join(firm.folder, 'bad.backup');
  for (const bytes of [
    whole.subarray(0, whole.length >> 1),
    whole.subarray(0, -1),
    flipped,
    Buffer.alloc(0),
    gzipSync('notes'),
    Buffer.from('notes'.repeat(999)),
  ]) {
    writeFileSync(file, bytes);
    await expect(restoreInto(firm, file)).rejects.toMatchObject({ code: 'bad-backup' });
  }
  await expect(restoreInto(firm, join(firm.folder, 'missing'))).rejects.toMatchObject({ status: 404 });
  expect((await firm.call('invoices.list')).total).toBe(1);
  expect(readdirSync(firm.folder).filter((name) => /^(before-restore|\.)/.test(name))).toEqual([]);
});

test('a backup replaces only a backup, and never with an empty one', async () => {
  const firm = await openFirm();
  const notes = join(firm.folder, 'notes.txt');
  writeFileSync(notes, 'Keep me');
  await expect(firm.server.backUp(notes)).rejects.toThrow('is not a backup');
  await backUp(firm);
  await expect((await openEmptyServer()).server.backUp(await backUp(firm))).rejects.toThrow('nothing to back up');
});
