import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { invalid } from '../../../domain/problem.ts';
import { upkeepText } from '../../../i18n/admin/backup.ts';
import { explainFileFailure } from '../../db/failures.ts';
import { heedSignals, withScratchFolder } from '../../db/scratch.ts';
import type { DatabaseLocation } from '../../options.ts';
import { openBooks } from '../companies/open-books.ts';
import { exportSqlite, hasCompany } from './backup.ts';
import { writeBackup } from './backup-file.ts';
import { exportPostgres, importPostgres } from './postgres-copy.ts';
import { isSound, readBackup, unlessDamaged } from './read-backup.ts';
import { quoted, tablesOf, withHandle } from './snapshot.ts';

export interface Restore {
  readonly backup: string;
  readonly database: DatabaseLocation;
  /** Where to keep what is replaced. */
  readonly folder: string;
}

async function isDamaged(file: string): Promise<boolean> {
  return !(await unlessDamaged(file, async () => {
    await (await openBooks({ file })).close();
    return withHandle(file, isSound);
  }));
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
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
    await heedSignals();
  }
  handle.exec('analyze main; commit');
  return hasBooks ? keep : undefined;
}

async function intoSqlite(file: string, snapshot: string, keep: string): Promise<string | undefined> {
  const damaged = (await isDamaged(file)) ? setAside(file, `${keep}.damaged`) : undefined;
  await (await openBooks({ file })).close();
  return (await withHandle(file, (handle) => replaceRows(handle, snapshot, `${keep}.backup`))) ?? damaged;
}

async function intoPostgres(url: string, snapshot: string, keep: string): Promise<string | undefined> {
  const database = await openBooks({ url });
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
  // It could only undo what others write meanwhile.
  if ('file' in database && isSameFile(backup, database.file)) throw invalid(upkeepText.ontoItself({ file: backup }));
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await withScratchFolder(folder, async (scratch) => {
      const snapshot = await readBackup(backup, scratch);
      await heedSignals();
      return 'file' in database
        ? intoSqlite(database.file, snapshot, keep)
        : intoPostgres(database.url, snapshot, keep);
    });
  } catch (error) {
    throw explainFileFailure(error, 'file' in database ? database.file : keep);
  }
}
