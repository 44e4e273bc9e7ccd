import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { withScratchFolder } from '../../../../src/server/db/scratch.ts';
import { sweep } from '../../../../src/server/db/sweep.ts';
import { commandHome } from '../../../support/command.ts';
import { firmWithCommand } from '../../../support/served-firm.ts';

const formatNine = gunzipSync(readFileSync(new URL('../../../fixtures/formats/format-9.db.gz', import.meta.url)));
const hidden = (folder) => readdirSync(folder).filter((name) => name.startsWith('.comptoir-'));

function emptyHome() {
  const cli = commandHome();
  onTestFinished(cli.close);
  return cli;
}

/** Sends the signal once the command has begun its copy of the books in `folder`, and answers what ended it. */
async function interrupt(cli, line, folder, signal) {
  const { child, finished } = cli.start(line);
  const timer = setInterval(() => {
    if (!hidden(folder).some((name) => existsSync(join(folder, name, 'snapshot')))) return;
    clearInterval(timer);
    child.kill(signal);
  }, 1);
  await finished;
  clearInterval(timer);
  return child.signalCode;
}

/** Large enough that a copy of it is caught under way. */
async function bulkyFirm() {
  const { firm, cli } = await firmWithCommand();
  await firm.call('files.uploadFile', { file: { name: 'scan.txt', bytes: randomBytes(19_000_000) } });
  const nightly = join(cli.home, 'nightly');
  await cli.ok('db backup nightly/books.backup');
  return { firm, cli, nightly };
}

/** On a busy machine, the command may be done before this process gets to signal it. */
const racing = { retry: 2 };

test(
  'a backup or a restore that gets a signal removes its copy, changes nothing and ends by that signal',
  racing,
  async () => {
    const { firm, cli, nightly } = await bulkyFirm();
    const earlier = readFileSync(join(nightly, 'books.backup'));
    await firm.issued();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      expect(await interrupt(cli, 'db backup nightly/books.backup', nightly, signal)).toBe(signal);
      expect(await interrupt(cli, 'db restore nightly/books.backup --yes', firm.folder, signal)).toBe(signal);
      expect([...hidden(nightly), ...hidden(firm.folder)]).toEqual([]);
    }
    expect(readFileSync(join(nightly, 'books.backup')).equals(earlier)).toBe(true);
    expect((await firm.call('invoices.list')).total).toBe(1);
  },
);

test('what a killed backup or restore left goes with the next run, wherever it was', racing, async () => {
  const { firm, cli, nightly } = await bulkyFirm();
  const next = 'file' in firm.options.database ? 'tax list' : 'db backup elsewhere.backup';
  for (const [line, folder] of [
    ['db backup nightly/books.backup', nightly],
    ['db restore nightly/books.backup --yes', firm.folder],
  ]) {
    expect(await interrupt(cli, line, folder, 'SIGKILL')).toBe('SIGKILL');
    expect(hidden(folder)).toHaveLength(1);
    await cli.ok(next);
    expect([...hidden(nightly), ...hidden(firm.folder)]).toEqual([]);
  }
});

test.each(['SIGTERM', 'SIGKILL'])('a migration that gets %s leaves no partial copy for good', async (signal) => {
  const cli = emptyHome();
  const folder = join(cli.home, 'default');
  mkdirSync(folder);
  writeFileSync(join(folder, 'comptoir.db'), formatNine);
  // Format 8 is format 9 without two indexes.
  new Sqlite(join(folder, 'comptoir.db'))
    .exec(`drop index invoices_unsettled; drop index write_offs_date; update format set version = 8;
      create table bulk as select randomblob(80000000)`)
    .close();
  expect(await interrupt(cli, 'db check', folder, signal)).toBe(signal);
  expect(hidden(folder)).toHaveLength(signal === 'SIGKILL' ? 1 : 0);
  await cli.ok('db check');
  expect(hidden(folder)).toEqual([]);
  expect(readdirSync(folder)).toContain('comptoir.db.format-8');
});

test('a folder that is in use is swept neither by its own process nor by another', async () => {
  const { firm, cli } = await firmWithCommand();
  await withScratchFolder(firm.folder, async (scratch) => {
    sweep(firm.folder);
    await cli.ok('db backup books.backup');
    expect(existsSync(scratch)).toBe(true);
  });
  expect(hidden(firm.folder)).toEqual([]);
});

test('what an earlier version left is swept, and what only looks like it is not', () => {
  const { home } = emptyHome();
  const lastWeek = new Date(Date.now() - 7 * 24 * 3600 * 1000);
  const scratch = (name, files, time = lastWeek) => {
    const folder = join(home, name);
    mkdirSync(folder, { mode: 0o700 });
    for (const file of files) writeFileSync(join(folder, file), formatNine);
    for (const file of [...files, '']) utimesSync(join(folder, file), time, time);
    return name;
  };
  const partial = (pid, bytes, mode = 0o600) => {
    writeFileSync(join(home, `comptoir.db.${pid}.tmp`), bytes, { mode });
    return `comptoir.db.${pid}.tmp`;
  };
  const deadPid = () => spawnSync('true').pid;
  const [snapshot, inUse] = [1, 2].map((mode) => Buffer.from(formatNine).fill(mode, 18, 20));
  scratch('.comptoir-a1B2c3', ['snapshot', 'packed']);
  writeFileSync(join(home, `${partial(deadPid(), Buffer.alloc(8192))}-journal`), '');
  partial(deadPid(), snapshot);
  symlinkSync(scratch('mine', ['snapshot']), join(home, '.comptoir-linked'));
  const kept = [
    'mine',
    '.comptoir-linked',
    scratch('.comptoir-recent', ['snapshot'], new Date()),
    scratch('.comptoir-backup', ['snapshot', 'notes.txt']),
    scratch('.comptoir-locked', ['lock']),
    partial(process.pid, snapshot),
    partial(deadPid(), 'notes'),
    partial(deadPid(), inUse),
    partial(deadPid(), snapshot, 0o644),
  ];
  sweep(home);
  expect(readdirSync(home).sort()).toEqual(kept.sort());
  expect(readdirSync(join(home, 'mine'))).toEqual(['snapshot']);
});
