import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openFirm } from '../../../support/firm.ts';

const formatNine = readFileSync(new URL('../../../fixtures/formats/format-9.db.gz', import.meta.url));

test('what is not a backup is left alone', async () => {
  const { server, folder } = await openFirm();
  const at = (name) => join(folder, name);
  await server.backUp(at('books.backup'));
  execFileSync('tar', ['czf', 'photos.tar.gz', 'books.backup'], { cwd: folder });
  const other = new Sqlite(':memory:').exec('create table format (version integer); create table companies (id)');
  const packedByHand = gunzipSync(formatNine).fill(2, 18, 20);
  const files = {
    'notes.gz': gzipSync('notes'),
    'none.gz': gzipSync(''),
    'other.db.gz': gzipSync(other.serialize()),
    'copy.db.gz': gzipSync(packedByHand),
    short: '\x1f',
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(at(name), bytes);
  symlinkSync('photos.tar.gz', at('link'));
  for (const name of ['photos.tar.gz', 'link', ...Object.keys(files)]) {
    const before = readFileSync(at(name));
    await expect(server.backUp(at(name)), name).rejects.toThrow('is not a backup');
    expect(readFileSync(at(name)).equals(before)).toBe(true);
  }

  mkdirSync(at('folder'));
  execFileSync('mkfifo', [at('pipe')]);
  symlinkSync('unmounted/books.backup', at('dangling'));
  for (const name of ['folder', 'pipe', 'dangling']) {
    await expect(server.backUp(at(name)), name).rejects.toThrow('is not a backup');
    expect(lstatSync(at(name)).isFile()).toBe(false);
  }
});

test('the database is no target, nor are its side files, even empty or missing', async () => {
  const { server, folder, options, call } = await openFirm({ onPostgres: false });
  const { file } = options.database;
  new Sqlite(file).exec('pragma wal_checkpoint(truncate)').close();
  symlinkSync(`${file}-wal`, join(folder, 'link'));
  for (const name of [`${file}-wal`, `${file}-journal`, join(folder, 'link')])
    await expect(server.backUp(name), name).rejects.toThrow('SQLite uses');
  await expect(server.backUp(file)).rejects.toThrow('is not a backup');
  expect((await call('taxes.list')).total).toBe(10);
});

test('an earlier backup is replaced, even cut short or through a link, and so is an empty file', async () => {
  const { server, folder } = await openFirm();
  const [file, link] = [join(folder, 'books.backup'), join(folder, 'latest')];
  await server.backUp(file);
  symlinkSync(file, link);
  for (const earlier of [readFileSync(file), formatNine, formatNine.subarray(0, -1000), '']) {
    writeFileSync(file, earlier);
    await server.backUp(link);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(gunzipSync(readFileSync(file)).includes('claire@example.com')).toBe(true);
  }
});
