import { createReadStream, existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { invalid } from '../../../domain/problem.ts';
import { upkeepText } from '../../../i18n/admin/backup.ts';
import { codeOf } from '../../db/failures.ts';
import { journalModeOf } from '../../db/sqlite-header.ts';

/** A snapshot's tables are made before any is filled, so its schema lies well within this much of its start. */
const SCHEMA_BYTES = 2 * 2 ** 20;
const OWN_TABLES = ['CREATE TABLE format (version integer', 'CREATE TABLE installation (', 'CREATE TABLE companies ('];

const SIDE_FILE = /-(wal|shm|journal)$/i;

/** As much as can be unpacked: nothing of a file that is not in gzip. */
async function unpackedStart(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of pipeline(createReadStream(file), createGunzip(), () => undefined)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length >= SCHEMA_BYTES) break;
    }
  } catch (error) {
    if (!codeOf(error).startsWith('Z_')) throw error;
  }
  return Buffer.concat(chunks);
}

/** A database that a person packed with gzip is not one: it says that it has a log, which a snapshot never does. */
async function isBackup(file: string): Promise<boolean> {
  const start = await unpackedStart(file);
  return journalModeOf(start) === 'rollback' && OWN_TABLES.every((table) => start.includes(table));
}

/** Even when it is empty or missing, SQLite would write to it or delete it. */
function isSideFile(file: string): boolean {
  return SIDE_FILE.test(file) && existsSync(file.replace(SIDE_FILE, ''));
}

async function replaceable(file: string): Promise<string | undefined> {
  if (!lstatSync(file, { throwIfNoEntry: false })) return file;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  return stats.size === 0 || (await isBackup(file)) ? realpathSync(file) : undefined;
}

/**
 * Where a backup of this name goes, past any link. It must be a new name, an earlier backup, or an empty file such as
 * `mktemp` makes.
 */
export async function targetOf(file: string): Promise<string> {
  const target = await replaceable(file).catch((error: unknown) => {
    throw invalid(upkeepText.unreadableBackup({ file, code: codeOf(error) }));
  });
  if (isSideFile(target ?? file)) throw invalid(upkeepText.sideFile({ file }));
  if (!target) throw invalid(upkeepText.wouldOverwrite({ file }));
  return target;
}
