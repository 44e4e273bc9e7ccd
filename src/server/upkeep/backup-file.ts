import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type Sqlite from 'better-sqlite3';
import { invalid, isProblem, notFound, type Problem } from '../../domain/problem.ts';
import { upkeepText } from '../../i18n/upkeep.ts';
import { codeOf, DAMAGED, explainFileFailure } from '../db/failures.ts';
import { openSqlite } from '../db/sqlite.ts';
import { tablesOf, withHandle, withScratchFolder } from './snapshot.ts';

// A backup is a snapshot in gzip, whose checksum and length tell a file that was damaged or cut short.
const GZIP_SIGNATURE = 0x1f8b;

async function kindOf(file: string): Promise<'missing' | 'empty' | 'gzip' | 'other'> {
  try {
    const handle = await open(file);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
    if (bytesRead === 0) return 'empty';
    return buffer.readUint16BE() === GZIP_SIGNATURE ? 'gzip' : 'other';
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return 'missing';
    throw invalid(upkeepText.unreadableBackup({ file, code: codeOf(error) }));
  }
}

/** Packs the snapshot that `take` makes. An earlier backup of that name stays until this one is whole and on disk. */
export async function writeBackup(file: string, take: (snapshot: string) => Promise<void>): Promise<void> {
  if ((await kindOf(file)) === 'other') throw invalid(upkeepText.wouldOverwrite({ file }));
  try {
    await mkdir(dirname(file), { recursive: true });
    await withScratchFolder(dirname(file), async (scratch) => {
      const [snapshot, packed] = [join(scratch, 'snapshot'), join(scratch, 'packed')];
      await take(snapshot);
      await pipeline(createReadStream(snapshot), createGzip(), createWriteStream(packed, { mode: 0o600, flush: true }));
      await rename(packed, file);
    });
  } catch (error) {
    throw explainFileFailure(error, file);
  }
}

export function isSound(handle: Sqlite.Database): boolean {
  return handle.pragma('integrity_check(1)', { simple: true }) === 'ok';
}

function holdsBooks(snapshot: Sqlite.Database): boolean {
  const names = tablesOf(snapshot).map(({ name }) => name);
  if (!names.includes('format') || !names.includes('companies') || !isSound(snapshot)) return false;
  return (
    snapshot.prepare('select 1 from companies').get() !== undefined &&
    snapshot.prepare('pragma foreign_key_check').get() === undefined
  );
}

/** Unpacks a backup, or a plain copy of a SQLite database, checks it and brings it to today's format. */
export async function readBackup(file: string, snapshot: string): Promise<void> {
  const kind = await kindOf(file);
  if (kind === 'missing') throw notFound(upkeepText.noBackup({ file }));
  const refusal = (): Problem => invalid(upkeepText.badBackup({ file }), 'bad-backup');
  try {
    const target = createWriteStream(snapshot, { mode: 0o600 });
    await pipeline([createReadStream(file), ...(kind === 'gzip' ? [createGunzip()] : []), target]);
    if (!(await withHandle(snapshot, holdsBooks))) throw refusal();
    await (await openSqlite(snapshot)).close();
  } catch (error) {
    const failure = explainFileFailure(error, snapshot);
    throw codeOf(error).startsWith('Z_') || (isProblem(failure) && failure.code === DAMAGED) ? refusal() : error;
  }
}
