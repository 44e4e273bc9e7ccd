import { onTestFinished } from 'vitest';
import { openDatabase } from '../../../../src/server/db/database.ts';
import { letters } from '../../../../src/server/letters.ts';
import { deliverQueuedMail as job } from '../../../../src/server/mail/queue/job.ts';
import { openFirmWithAgreement } from '../../../support/firm.ts';
import { tallyRound } from '../../../support/jobs.ts';
import { startSmtp } from '../../../support/smtp.ts';

/** A firm with a customer, whose mail goes to an SMTP server of the test's own. */
export async function openMailingFirm(options = {}) {
  const firm = await openFirmWithAgreement(options);
  const smtp = await startSmtp();
  await firm.call('mailSettings.update', { url: smtp.url });
  return {
    ...firm,
    smtp,
    queue: async () => (await firm.call('mails.list')).rows,
    events: async (id) => (await firm.call('invoices.get', { id })).history.map(({ event }) => event),
    /** Due on 15 November. */
    overdue: () => firm.issued({ issuedate: '2026-10-01' }),
  };
}

/** A second installation on the firm's database. */
export async function anotherServer({ options }) {
  const database = await openDatabase(options.database);
  onTestFinished(() => database.close());
  return { database, options, letters };
}

/** One round of a server's own retries. */
export async function deliverQueuedMail(installation) {
  const { done, failed } = await tallyRound(installation, job);
  return { sent: done, failed };
}
