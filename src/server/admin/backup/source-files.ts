import { createReadStream, createWriteStream, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { invalid, notFound, type Problem } from '../../../domain/problem.ts';
import { upkeepText } from '../../../i18n/admin/backup.ts';
import type { Text } from '../../../i18n/text.ts';
import { codeOf } from '../../db/failures.ts';
import { startOf } from '../../db/sqlite-header.ts';

const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);
const COPY_ATTEMPTS = 5;

export function badBackup(file: string): Problem {
  return invalid(upkeepText.badBackup({ file }), 'bad-backup');
}

export function doubtful(reason: Text): Problem {
  return invalid(reason, 'doubtful-backup');
}

function isPacked(file: string): boolean {
  try {
    // Opening a pipe would wait for good.
    if (statSync(file).isFile()) return startOf(file, GZIP_SIGNATURE.length).equals(GZIP_SIGNATURE);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw notFound(upkeepText.noBackup({ file }));
    throw invalid(upkeepText.unreadableBackup({ file, code: codeOf(error) }));
  }
  throw badBackup(file);
}

/** SQLite keeps its own beside the file that a link leads to. A person may have put them beside the link, or packed them. */
function sideFilesOf(file: string, suffix: '-wal' | '-shm' | '-journal'): string[] {
  const names = [file, realpathSync(file)].flatMap((name) => [name, name.replace(/\.gz$/, '')]);
  const found = names.flatMap((name) => [name + suffix, `${name}${suffix}.gz`]).filter((name) => existsSync(name));
  return [...new Map(found.map((name) => [realpathSync(name), name])).values()];
}

/** The write-ahead log beside a copy of a database, if it is plainly that copy's. */
function logOf(file: string): string | undefined {
  const isFilled = (name: string): boolean => statSync(name).size > 0;
  const logs = sideFilesOf(file, '-wal');
  const [log, other] = logs.filter(isFilled);
  const [journal] = sideFilesOf(file, '-journal').filter(isFilled);
  const [index] = sideFilesOf(file, '-shm');
  // Beside `books.db.gz`, the files of a `books.db` that is still there are its own, and may be of another day.
  const isAnothers = (name: string): boolean => {
    const owner = name.replace(/-(wal|shm)(\.gz)?$/, '');
    return existsSync(owner) && realpathSync(owner) !== realpathSync(file);
  };
  if (journal) throw doubtful(upkeepText.halfWritten({ file, journal }));
  if (index && logs.length === 0 && !isAnothers(index)) throw doubtful(upkeepText.logLeftBehind({ file, index }));
  if (log && (other || isAnothers(log))) throw doubtful(upkeepText.strangeLog({ file, log: other ?? log }));
  return log;
}

async function unpack(file: string, copy: string): Promise<void> {
  const steps = isPacked(file) ? [createGunzip()] : [];
  try {
    await pipeline([createReadStream(file), ...steps, createWriteStream(copy, { mode: 0o600 })]);
  } catch (error) {
    throw codeOf(error).startsWith('Z_') ? badBackup(file) : error;
  }
}

function stampOf(file: string): string {
  return [file, ...sideFilesOf(file, '-wal')]
    .map((name) => statSync(name, { bigint: true, throwIfNoEntry: false }))
    .map((stats) => `${stats?.ino} ${stats?.size} ${stats?.mtimeNs}`)
    .join();
}

/**
 * Copies a backup or a database to `copy`, and its log to `logCopy`, as they were at one instant. Answers the log's
 * name, if there is one. SQLite never opens the originals: it would change them, and need to write in their folder.
 */
export async function copySource(file: string, copy: string, logCopy: string): Promise<string | undefined> {
  isPacked(file);
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt += 1) {
    const stamp = stampOf(file);
    try {
      const log = logOf(file);
      await unpack(file, copy);
      if (log) await unpack(log, logCopy);
      if (stampOf(file) === stamp) return log;
    } catch (error) {
      if (stampOf(file) === stamp) throw error;
    }
    rmSync(logCopy, { force: true });
  }
  throw doubtful(upkeepText.beingWritten({ file }));
}
