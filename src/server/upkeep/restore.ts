import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { isProblem } from '../../domain/problem.ts';
import { openDatabase } from '../db/database.ts';
import { DAMAGED, explainFileFailure } from '../db/failures.ts';
import { openSqlite } from '../db/sqlite.ts';
import type { DatabaseLocation } from '../options.ts';
import { exportSqlite, hasCompany } from './backup.ts';
import { isSound, readBackup, writeBackup } from './backup-file.ts';
import { exportPostgres, importPostgres } from './postgres-copy.ts';
import { quoted, tablesOf, withHandle, withScratchFolder } from './snapshot.ts';

export interface Restore {
  readonly backup: string;
  readonly database: DatabaseLocation;
  /** Where to keep what is replaced. */
  readonly folder: string;
}

async function isDamaged(file: string): Promise<boolean> {
  try {
    await (await openSqlite(file)).close();
    return !(await withHandle(file, isSound));
  } catch (error) {
    const failure = explainFileFailure(error, file);
    if (isProblem(failure) && failure.code === DAMAGED) return true;
    throw failure;
  }
}

/** Its log goes with it: SQLite would replay that into the next file of this name. */
function setAside(file: string, aside: string): string {
  for (const suffix of ['-wal', '-shm', '']) if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  return aside;
}

/** Replaces the rows and not the file, so that a process which has the file open sees the change like any other. */
async function replaceRows(handle: Sqlite.Database, snapshot: string, keep: string): Promise<string | undefined> {
  handle.prepare('attach ? as snapshot').run(snapshot);
  handle.exec('pragma synchronous = full; begin immediate');
  const hasBooks = handle.prepare('select 1 from main.companies').get() !== undefined;
  if (hasBooks) await writeBackup(keep, (copy) => exportSqlite(handle.name, copy));
  for (const table of [...tablesOf(handle), { name: 'sqlite_sequence', columns: ['name', 'seq'] }]) {
    const [name, columns] = [quoted(table.name), table.columns.map(quoted).join(', ')];
    handle.exec(
      `delete from main.${name}; insert into main.${name} (${columns}) select ${columns} from snapshot.${name}`,
    );
  }
  handle.exec('analyze main; commit');
  return hasBooks ? keep : undefined;
}

async function intoSqlite(file: string, snapshot: string, keep: string): Promise<string | undefined> {
  const damaged = (await isDamaged(file)) ? setAside(file, `${keep}.damaged`) : undefined;
  await (await openSqlite(file)).close();
  return (await withHandle(file, (handle) => replaceRows(handle, snapshot, `${keep}.backup`))) ?? damaged;
}

async function intoPostgres(url: string, snapshot: string, keep: string): Promise<string | undefined> {
  const database = await openDatabase({ url });
  let kept: string | undefined;
  try {
    await database.transaction('write', (transaction) =>
      withHandle(snapshot, (handle) =>
        importPostgres(transaction, handle, async () => {
          kept = (await hasCompany(transaction)) ? `${keep}.backup` : undefined;
          if (kept) await writeBackup(kept, (copy) => exportPostgres(transaction, copy));
        }),
      ),
    );
    return kept;
  } finally {
    await database.close();
  }
}

/** Checks the backup first, then replaces everything in one transaction. Answers where what it replaced is kept. */
export async function restore({ backup, database, folder }: Restore): Promise<string | undefined> {
  const keep = join(folder, `before-restore-${new Date().toISOString().replace(/[:.]/g, '-')}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await withScratchFolder(folder, async (scratch) => {
      const snapshot = join(scratch, 'snapshot');
      await readBackup(backup, snapshot);
      return 'file' in database
        ? intoSqlite(database.file, snapshot, keep)
        : intoPostgres(database.url, snapshot, keep);
    });
  } catch (error) {
    throw explainFileFailure(error, 'file' in database ? database.file : keep);
  }
}
