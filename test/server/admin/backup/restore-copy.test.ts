import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../../src/server/index.ts';
import { openEmptyServer, openFirmWithAgreement } from '../../../support/firm.ts';

/** Another process reads it: closing a file here would lift this one's locks on it. */
const read = (file) => execFileSync('cat', [file], { maxBuffer: 2 ** 26 });

/** A firm in use, whose one invoice is only in the log, and an empty database to restore into. */
async function setUp(admin = 'claire') {
  const firm = await openFirmWithAgreement({ onPostgres: false, setUp: { admin } });
  const { file } = firm.options.database;
  const checkpoint = () => new Sqlite(file).exec('pragma wal_checkpoint(truncate)').close();
  const copy = () => ({ db: read(file), log: read(`${file}-wal`) });
  await firm.call('agreements.update', { id: 1, notes: `Signed by ${admin}` });
  checkpoint();
  await firm.issued();
  const target = await openEmptyServer();
  const folderOf = (files) => {
    const folder = mkdtempSync(join(target.folder, 'copy-'));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    return folder;
  };
  const restore = async (backup) => {
    await restoreBackup({ backup, database: target.options.database, folder: target.folder });
    return (await target.clientFor(firm.token).call('invoices.list')).total;
  };
  return { firm, file, checkpoint, copy, target, folderOf, restore };
}

const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

test('a copy is restored with the writes in its log, and is left as it was', async () => {
  const { copy, folderOf, restore, file } = await setUp();
  const { db, log } = copy();
  expect(await restore(join(folderOf({ 'a.db': db }), 'a.db'))).toBe(0);
  for (const files of [
    { 'a.db': db, 'a.db-wal': log },
    { 'a.db.gz': gzipSync(db), 'a.db-wal': log },
    { 'a.db.gz': gzipSync(db), 'a.db.gz-wal': log },
    { 'a.db.gz': gzipSync(db), 'a.db-wal.gz': gzipSync(log) },
  ]) {
    const folder = folderOf(files);
    const [before, backup, link] = [
      contentsOf(folder),
      join(folder, Object.keys(files)[0]),
      join(folderOf({}), 'link'),
    ];
    symlinkSync(backup, link);
    chmodSync(folder, 0o500);
    expect([await restore(backup), await restore(link)]).toEqual([1, 1]);
    chmodSync(folder, 0o700);
    expect(contentsOf(folder)).toEqual(before);
  }
  expect(await restore(file)).toBe(1);
});

test('a log that was already moved into its database changes nothing', async () => {
  const { copy, checkpoint, folderOf, restore } = await setUp();
  const { log } = copy();
  checkpoint();
  expect(await restore(join(folderOf({ a: copy().db, 'a-wal': log }), 'a'))).toBe(1);
  expect(await restore(join(folderOf({ a: copy().db, 'a-wal': '', 'a-shm': 'x' }), 'a'))).toBe(1);
});

test('a log that is damaged, missing or from elsewhere is refused', async () => {
  const { firm, copy, checkpoint, folderOf, restore, target } = await setUp();
  const first = copy();
  const { db, log } = first;
  const flipped = (at) => Buffer.from(log).fill(log[at] ^ 1, at, at + 1);
  checkpoint();
  await firm.call('expenses.create', { amount: 5 });
  checkpoint();
  await firm.call('taxes.create', { name: 'New', rate: 1 });
  const later = copy();
  const cases = {
    'damaged in the middle': { a: db, 'a-wal': flipped(log.length >> 1) },
    'damaged in its header': { a: db, 'a-wal': flipped(17) },
    'cut short': { a: db, 'a-wal': log.subarray(0, -100) },
    'not a log': { a: db, 'a-wal': 'notes' },
    'older than the file': { a: later.db, 'a-wal': log },
    'newer, with one missed between': { a: db, 'a-wal': later.log },
    'of other books': { a: db, 'a-wal': (await setUp('marc')).copy().log },
    'left behind': { a: db, 'a-shm': 'x' },
    'one of two': { a: db, 'a-wal': log, 'a-wal.gz': gzipSync(log) },
    'that of the unpacked file': { 'a.gz': gzipSync(db), a: later.db, 'a-wal': later.log },
    'a rollback journal': { a: db, 'a-journal': 'x' },
  };
  for (const [name, files] of Object.entries(cases)) {
    const outcome = await restore(join(folderOf(files), Object.keys(files)[0])).catch(({ code }) => code);
    expect.soft(outcome, name).toBe('doubtful-backup');
  }
  expect(await target.server.isSetUp()).toBe(false);
});

test('the database is not restored onto itself, under any name', async () => {
  const { firm, file } = await setUp();
  const link = join(firm.folder, 'link');
  symlinkSync(file, link);
  for (const backup of [file, link])
    await expect(restoreBackup({ backup, database: { file }, folder: firm.folder })).rejects.toThrow(
      'the database itself',
    );
  expect((await firm.call('invoices.list')).total).toBe(1);
});
