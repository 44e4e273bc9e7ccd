import { sql } from 'kysely';
import { checkText } from '../../../i18n/admin/check.ts';
import { english, type Text } from '../../../i18n/text.ts';
import { type Context, contextFor, findActors, type Installation } from '../../core/context.ts';
import { defaultsIn } from '../../db/catalogue.ts';
import type { Transaction } from '../../db/database.ts';
import type { ServerOptions } from '../../options.ts';
import { checkClaims } from './claims.ts';
import { checkClosedMonths } from './closed-months.ts';
import { checkCompany } from './company.ts';
import { checkCredit } from './credit.ts';
import { checkExchanges } from './exchanges.ts';
import { Findings } from './findings.ts';
import { checkInvoices } from './invoices.ts';
import { checkLedger } from './ledger.ts';
import { checkLinks } from './links.ts';
import { checkSeries, findGaps } from './numbers.ts';
import { checkPurchases } from './purchases.ts';
import { checkSentCopies } from './sent-copies.ts';
import { checkMatches } from './statements.ts';
import { checkTypedValues } from './typed.ts';
import { checkWork } from './work.ts';

export interface CheckReport {
  readonly records: number;
  /** Damage, and figures that differ from what their parts add up to or from what was last typed. */
  readonly faults: readonly Text[];
  /** A deleted draft leaves one, so they are no fault. */
  readonly gaps: readonly Text[];
}

/** PostgreSQL looks after its own files. */
async function damageIn({ db, engine }: Transaction): Promise<Text[]> {
  if (engine !== 'sqlite') return [];
  const pages = await sql<{ integrity_check: string }>`pragma integrity_check(10)`.execute(db);
  const broken = pages.rows.map((row) => row.integrity_check).filter((detail) => detail !== 'ok');
  return broken.map((detail) => checkText.damage({ detail }));
}

async function findingsIn(context: Context, defaults: ReadonlyMap<string, string>): Promise<Findings> {
  const findings = new Findings(context);
  const canConvert = await checkCompany(context, findings);
  const steps = canConvert ? [checkInvoices, checkWork, checkClaims, checkPurchases, checkLedger, checkCredit] : [];
  for (const step of [...steps, checkClosedMonths, checkMatches, checkSeries, checkSentCopies, checkExchanges])
    await step(context, findings);
  await checkTypedValues(context, findings, defaults);
  return findings;
}

/** Figures are worked out only where the file is sound and every link leads somewhere. */
export async function checkBooks(transaction: Transaction, options: ServerOptions): Promise<CheckReport> {
  const damage = await damageIn(transaction);
  const report = { records: 0, faults: damage.length > 0 ? damage : await checkLinks(transaction), gaps: [] as Text[] };
  const anyone = await findActors(transaction).limit(1).executeTakeFirst();
  if (report.faults.length > 0 || !anyone) return report;
  const defaults = await defaultsIn(transaction);
  for (const { id } of await transaction.db.selectFrom('companies').select('id').orderBy('id').execute()) {
    const context = await contextFor(transaction, { options, t: english, notices: [] }, anyone, id);
    const findings = await findingsIn(context, defaults);
    report.records += findings.records;
    report.faults = report.faults.concat(findings.faults);
    report.gaps = report.gaps.concat(await findGaps(context));
  }
  return report;
}

/** Reads one snapshot, so it can run while others write. It changes nothing. */
export function check({ database, options }: Pick<Installation, 'database' | 'options'>): Promise<CheckReport> {
  return database.transaction('read', (transaction) => checkBooks(transaction, options));
}
