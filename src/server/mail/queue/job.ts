import type { SelectQueryBuilder } from 'kysely';
import { nowSeconds } from '../../core/clock.ts';
import type { Installation } from '../../core/context.ts';
import type { Transaction } from '../../db/database.ts';
import type { Tables } from '../../tables.ts';
import { attemptAll, countOf } from './queue.ts';
import type { Attempt } from './standing.ts';

const MAILS_PER_COMPANY = 50;

function dueMails({ db }: Transaction): SelectQueryBuilder<Tables, 'mails', object> {
  return db
    .selectFrom('mails')
    .where('status', '=', 'queued')
    .where('retry_at', '<=', nowSeconds())
    .where('handed_over', '=', 0)
    .where('company_id', 'in', db.selectFrom('companies').select('id').where('enabled', '=', 1));
}

async function deliverFor(installation: Installation, companyId: number): Promise<Attempt[]> {
  const due = await installation.database.transaction('read', (transaction) =>
    dueMails(transaction)
      .select('id')
      .where('company_id', '=', companyId)
      .orderBy('retry_at')
      .orderBy('id')
      .limit(MAILS_PER_COMPANY)
      .execute(),
  );
  return attemptAll(
    installation,
    due.map(({ id }) => id),
  );
}

/**
 * One round of a server's own retries. Any number of servers may run it at once. Companies go side by side, and
 * `busy` has those that an earlier round is still waiting for, so that no mail server holds up another company's mail.
 */
export async function deliverQueuedMail(
  installation: Installation,
  busy = new Set<number>(),
): Promise<{ sent: number; failed: number }> {
  const companies = await installation.database.transaction('read', (transaction) =>
    dueMails(transaction).select('company_id').distinct().execute(),
  );
  const deliveries = companies
    .filter(({ company_id }) => !busy.has(company_id))
    .map(({ company_id }) => {
      busy.add(company_id);
      return deliverFor(installation, company_id).finally(() => busy.delete(company_id));
    });
  // One company's error must not end the round while others are still at work.
  await Promise.allSettled(deliveries);
  const attempts = (await Promise.all(deliveries)).flat();
  return { sent: countOf(attempts, 'sent'), failed: countOf(attempts, 'failed') };
}
