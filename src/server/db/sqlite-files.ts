import { closeSync, existsSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { codeOf } from './failures.ts';

/** SQLite would make the books readable by every user of the machine. */
export function createPrivately(file: string): void {
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
}

/** One consistent copy, which holds up no writer. */
export function copyDatabase(handle: Sqlite.Database, copy: string): void {
  createPrivately(copy);
  handle.prepare('vacuum into ?').run(copy);
}

function flush(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A name is on disk only once its folder is. Windows, some shares and a folder that cannot be listed allow no such thing. */
export function flushFolder(folder: string): void {
  try {
    flush(folder, 'r');
  } catch (error) {
    if (!/^(EACCES|EPERM|EINVAL|EISDIR|ENOTSUP)$/.test(codeOf(error))) throw error;
  }
}

/** After a power cut, `file` is whole: either what it was, or what was written. */
export function putInPlace(written: string, file: string): void {
  flush(written, 'r+');
  renameSync(written, file);
  flushFolder(dirname(file));
}

export async function keepCopy(handle: Sqlite.Database, file: string, format: number): Promise<void> {
  const { withScratchFolder } = await import('./scratch.ts');
  await withScratchFolder(dirname(file), async (scratch) => {
    const copy = join(scratch, 'snapshot');
    copyDatabase(handle, copy);
    // Another process may have migrated meanwhile. It kept its own copy first, which this one must not replace.
    if (handle.prepare('select version from format').pluck().get() === format)
      putInPlace(copy, `${file}.format-${format}`);
  });
}
