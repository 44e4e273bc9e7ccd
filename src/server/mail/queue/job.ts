import type { SelectQueryBuilder } from 'kysely';
import { mailText } from '../../../i18n/mail/mail.ts';
import type { Transaction } from '../../db/database.ts';
import type { Job } from '../../jobs/job.ts';
import { dueRows } from '../../jobs/lease.ts';
import type { Tables } from '../../tables.ts';
import { attemptEach } from './queue.ts';
import { problemOf } from './standing.ts';

function dueMails(transaction: Transaction): SelectQueryBuilder<Tables, 'mails', object> {
  return dueRows(transaction, 'mails').where('status', '=', 'queued').where('handed_over', '=', 0);
}

export const deliverQueuedMail: Job = {
  name: 'mail',
  label: mailText.many,
  everySeconds: 60,
  async due(transaction) {
    const companies = await dueMails(transaction).select('company_id').distinct().execute();
    return companies.map(({ company_id }) => company_id);
  },
  async *run(installation, companyId) {
    const due = await installation.database.transaction('read', (transaction) =>
      dueMails(transaction)
        .select('id')
        .where('company_id', '=', companyId)
        .orderBy('retry_at')
        .orderBy('id')
        .execute(),
    );
    const mailIds = due.map(({ id }) => id);
    for await (const made of attemptEach(installation, mailIds, { onlyIfDue: true })) {
      const { mail, outcome } = made;
      // The process that took it answers for it.
      if (outcome === 'busy' || outcome === 'over') continue;
      const problem = problemOf(made);
      if (outcome === 'dropped') yield { id: mail.id, outcome };
      else yield problem ? { id: mail.id, outcome: 'failed', problem } : { id: mail.id, outcome: 'done' };
    }
  },
};
