import { sql } from 'kysely';
import { limits } from '../../domain/limits.ts';
import { jobsText } from '../../i18n/admin/jobs.ts';
import { aside } from '../core/aside.ts';
import { nowSeconds } from '../core/clock.ts';
import { Store } from '../core/store.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Job } from '../jobs/job.ts';
import { SYSTEM } from '../jobs/system-actor.ts';
import type { Row } from '../tables.ts';
import { fileColumns } from './holders.ts';

/** Each removal has the database search every table that holds files, while the company's other writes wait. */
const REMOVED_AT_ONCE = 50;
const IDS_PER_UPDATE = 500;
const DAY_SECONDS = 86_400;

type Unused = Pick<Row<'files'>, 'id' | 'company_id' | 'unused_since'>;

/** The uploads, of one company or of all, that no record of any company names. */
function unusedFiles({ db }: Transaction, companyId?: number): Promise<Unused[]> {
  const own = companyId === undefined ? sql`` : sql`where company_id = ${companyId}`;
  const named = fileColumns.map(
    ({ table, column }) => sql`select ${sql.ref(column)} from ${sql.table(table)} where ${sql.ref(column)} is not null`,
  );
  return db
    .selectFrom('files')
    .select(['id', 'company_id', 'unused_since'])
    .where('name', 'in', sql<string>`(select name from files ${own} except ${sql.join(named, sql` except `)})`)
    .orderBy('id')
    .execute();
}

async function markUnused({ db }: Transaction, ids: readonly number[]): Promise<void> {
  for (let start = 0; start < ids.length; start += IDS_PER_UPDATE) {
    const some = ids.slice(start, start + IDS_PER_UPDATE);
    await db.updateTable('files').set({ unused_since: nowSeconds() }).where('id', 'in', some).execute();
  }
}

function isUnmarked({ unused_since }: Unused): boolean {
  return unused_since === null;
}

function isExpired({ unused_since }: Unused): boolean {
  return unused_since !== null && unused_since <= nowSeconds() - limits.unusedUploadDays * DAY_SECONDS;
}

/**
 * Removes some of a company's uploads whose time is up, and answers how many. It needs the company's write lock, which
 * attaching holds too: a file is only ever attached within its own company.
 */
export async function sweepUploads(transaction: Transaction, companyId: number): Promise<number> {
  const store = new Store(transaction, { companyId, username: SYSTEM, lockedMonth: null });
  const unused = await unusedFiles(transaction, companyId);
  const found = unused.filter(isUnmarked).map(({ id }) => id);
  await markUnused(transaction, found);
  const expired = unused.filter(isExpired).slice(0, REMOVED_AT_ONCE);
  for (const { id } of expired) await store.remove('files', await store.get('files', id));
  return expired.length;
}

export function sweepCompany(database: Database, companyId: number): Promise<number> {
  return database.transaction('write', async (transaction) => {
    await transaction.lockCompany?.(companyId);
    return sweepUploads(transaction, companyId);
  });
}

export const removeUnusedUploads: Job = {
  name: 'uploads',
  label: jobsText.unusedUploads,
  // It reads every column that names a file.
  everySeconds: 3600,
  // It waits for nothing outside, and must leave the workers to requests.
  companiesAtOnce: 1,
  async due(transaction, only) {
    const unused = await unusedFiles(transaction, only);
    return unused.filter((file) => isUnmarked(file) || isExpired(file)).map(({ company_id }) => company_id);
  },
  async *run(installation, companyId) {
    let count = 0;
    let isFinished = false;
    while (!isFinished && !installation.stopping?.aborted) {
      const removed = await aside(installation, companyId, 'sweepUploads', { companyId });
      count += removed;
      isFinished = removed < REMOVED_AT_ONCE;
    }
    if (count > 0) yield { outcome: 'done', count };
  },
};
