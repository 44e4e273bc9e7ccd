import { sql } from 'kysely';
import { english, type Text } from '../../i18n/text.ts';
import { upkeepText } from '../../i18n/upkeep.ts';
import { contextFor, findActors, type Installation } from '../core/context.ts';
import type { Transaction } from '../db/database.ts';
import { checkDocuments } from './check-documents.ts';
import { checkLedger } from './check-ledger.ts';
import { findGaps } from './check-numbers.ts';
import { Findings } from './findings.ts';

export interface CheckReport {
  readonly records: number;
  /** Damage, and figures that differ from what their parts add up to. */
  readonly faults: readonly Text[];
  /** A deleted draft leaves one, so they are no fault. */
  readonly gaps: readonly Text[];
}

/** PostgreSQL looks after its own files, and no write there can skip a foreign key. */
async function damageIn({ db, engine }: Transaction): Promise<Text[]> {
  if (engine !== 'sqlite') return [];
  const pages = await sql<{ integrity_check: string }>`pragma integrity_check(10)`.execute(db);
  const broken = pages.rows.map((row) => row.integrity_check).filter((detail) => detail !== 'ok');
  if (broken.length > 0) return broken.map((detail) => upkeepText.damage({ detail }));
  const orphans = await sql<{ table: string; rowid: number; parent: string }>`pragma foreign_key_check`.execute(db);
  return orphans.rows.map(({ table, rowid, parent }) => upkeepText.orphan({ table, rowid, parent }));
}

/** Reads one snapshot, so it can run while others write. It changes nothing. */
export function check({ database, options }: Installation): Promise<CheckReport> {
  return database.transaction('read', async (transaction) => {
    const report = { records: 0, faults: await damageIn(transaction), gaps: [] as Text[] };
    const anyone = await findActors(transaction).limit(1).executeTakeFirst();
    if (report.faults.length > 0 || !anyone) return report;
    for (const { id } of await transaction.db.selectFrom('companies').select('id').orderBy('id').execute()) {
      const context = await contextFor(transaction, { options, t: english, notices: [] }, anyone, id);
      const findings = new Findings(context);
      await checkDocuments(context, findings);
      await checkLedger(context, findings);
      report.records += findings.records;
      report.faults = report.faults.concat(findings.faults);
      report.gaps = report.gaps.concat(await findGaps(context));
    }
    return report;
  });
}
