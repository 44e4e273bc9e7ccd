import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { isProblem } from '../../../domain/problem.ts';
import { upkeepText } from '../../../i18n/admin/backup.ts';
import { DAMAGED, explainFileFailure } from '../../db/failures.ts';
import { HEADER_BYTES, journalModeOf, startOf } from '../../db/sqlite-header.ts';
import { openBooks } from '../companies/open-books.ts';
import { tablesOf, withHandle } from './snapshot.ts';
import { badBackup, copySource, doubtful } from './source-files.ts';
import { applyLog } from './write-ahead-log.ts';

/** Undefined where the work finds the file damaged. */
export async function unlessDamaged<T>(file: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const failure = explainFileFailure(error, file);
    if (isProblem(failure) && failure.code === DAMAGED) return undefined;
    throw failure;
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

/** Brings it to today's format if it is. */
function isRestorable(file: string): Promise<boolean | undefined> {
  return unlessDamaged(file, async () => {
    if (!(await withHandle(file, holdsBooks))) return false;
    await (await openBooks({ file })).close();
    return true;
  });
}

/** An id that was given out is never given again, a user keeps their uid, and the audit log only grows. */
function descendsFrom(handle: Sqlite.Database, earlier: string): boolean {
  handle.prepare('attach ? as earlier').run(earlier);
  const lost = `select 1 from earlier.sqlite_sequence was left join main.sqlite_sequence now using (name)
    where coalesce(now.seq, 0) < was.seq
    union all select 1 from earlier.users was join main.users now using (id) where was.uid <> now.uid
    union all select 1 from earlier.audit_log was left join main.audit_log now using (id, at, changes)
    where now.id is null and was.company_id in (select id from main.companies)`;
  return handle.prepare(lost).get() === undefined;
}

async function faultsIn(file: string): Promise<number> {
  const { check } = await import('../check/check.ts');
  const database = await openBooks({ file });
  const { faults } = await check({ database, options: { database: { file } } }).finally(database.close);
  return faults.length;
}

/**
 * Nothing in a log names its database, and SQLite applies any that it finds. One from another database or another day
 * shows in its effects: it breaks the file, turns it back, or makes figures disagree. The file alone may be unreadable
 * for a good reason, if it was copied while the log was being moved into it.
 */
async function takeLog(snapshot: string, log: string, alone: string): Promise<boolean> {
  if (journalModeOf(startOf(snapshot, HEADER_BYTES)) !== 'wal') return false;
  await copyFile(snapshot, alone);
  if (!(await unlessDamaged(snapshot, () => applyLog(snapshot, log))) || !(await isRestorable(snapshot))) return false;
  const standsAlone = await isRestorable(alone);
  if (standsAlone && !(await withHandle(snapshot, (handle) => descendsFrom(handle, alone)))) return false;
  const faults = await faultsIn(snapshot);
  return faults === 0 || (standsAlone === true && faults <= (await faultsIn(alone)));
}

/** Makes a checked snapshot, in today's format, of a backup or of a copy of a SQLite database with its log. */
export async function readBackup(file: string, scratch: string): Promise<string> {
  const [snapshot, logCopy] = [join(scratch, 'snapshot'), join(scratch, 'log')];
  const log = await copySource(file, snapshot, logCopy);
  if (log === undefined) {
    if (!(await isRestorable(snapshot))) throw badBackup(file);
  } else if (!(await takeLog(snapshot, logCopy, join(scratch, 'alone')))) {
    throw doubtful(upkeepText.strangeLog({ file, log }));
  }
  return snapshot;
}
