import { refused } from '../../../domain/problem.ts';
import { upkeepText } from '../../../i18n/admin/backup.ts';
import type { Installation } from '../../core/context.ts';
import type { Transaction } from '../../db/database.ts';
import { codeOf, explainFileFailure } from '../../db/failures.ts';
import { copyDatabase } from '../../db/sqlite-files.ts';
import { writeBackup } from './backup-file.ts';
import { exportPostgres } from './postgres-copy.ts';
import { withHandle } from './snapshot.ts';

export async function hasCompany({ db }: Transaction): Promise<boolean> {
  return (await db.selectFrom('companies').select('id').limit(1).executeTakeFirst()) !== undefined;
}

export async function exportSqlite(file: string, snapshot: string): Promise<void> {
  try {
    await withHandle(file, (handle) => copyDatabase(handle, snapshot));
  } catch (error) {
    // Damage can only be the database's; any other failure is that of the disk being written to.
    throw codeOf(error).startsWith('SQLITE_CORRUPT') ? explainFileFailure(error, file) : error;
  }
}

/** The database as it is at one instant, while others go on writing. `home` is the profile's folder. */
export async function backUp({ database, options }: Installation, file: string, home?: string): Promise<void> {
  // A wrong address would otherwise replace last night's backup with an empty one.
  if (!(await database.transaction('read', hasCompany))) throw refused('not-set-up', upkeepText.nothingToBackUp);
  const location = options.database;
  await writeBackup(
    file,
    (snapshot) =>
      'file' in location
        ? exportSqlite(location.file, snapshot)
        : database.transaction('read', (transaction) => exportPostgres(transaction, snapshot)),
    home,
  );
}
