import { unavailable } from '../../domain/problem.ts';
import { queueText } from '../../i18n/mail-rules.ts';
import { joined, type Text, verbatim } from '../../i18n/text.ts';
import { nowSeconds } from '../core/clock.ts';
import type { Installation } from '../core/context.ts';
import type { Steps } from '../core/handler.ts';
import type { Attempt } from './attempt.ts';
import { reasonOf } from './outcomes.ts';
import type { Failure } from './transmit.ts';

const MAILS_PER_ROUND = 50;

export async function attemptAll(installation: Installation, mailIds: readonly number[]): Promise<Attempt[]> {
  if (mailIds.length === 0) return [];
  const { attempt } = await import('./attempt.ts');
  const attempts: Attempt[] = [];
  const outages = new Map<number, Failure>();
  for (const id of mailIds) {
    const made = await attempt(installation, id, outages);
    if (made.failure?.scope === 'outlet') outages.set(made.mail.company_id, made.failure);
    attempts.push(made);
  }
  return attempts;
}

function countOf(attempts: readonly Attempt[], wanted: Attempt['outcome']): number {
  return attempts.filter(({ outcome }) => outcome === wanted).length;
}

/** Why a mail did not leave with this attempt. */
export function explainAttempt({ mail, outcome }: Attempt): Text {
  const values = { recipient: mail.recipient, about: mail.about, reason: reasonOf(mail) ?? verbatim('') };
  if (outcome === 'failed') return queueText.failed(values);
  if (outcome === 'busy') return queueText.onItsWay(values);
  return mail.status === 'cancelled' ? queueText.dropped(values) : queueText.alreadySent(values);
}

/** For a call that succeeds whether or not its mail leaves: each failure becomes a notice, coded `mail-failed`. */
export async function tryToDeliver(steps: Steps, mailIds: readonly number[]): Promise<Attempt[]> {
  const { notices, t } = steps.exchange;
  const attempts = await attemptAll(steps.installation, mailIds);
  for (const made of attempts) {
    for (const warning of made.warnings ?? []) notices.push({ code: 'document-warning', message: t(warning) });
    if (made.outcome === 'sent') continue;
    notices.push({ code: made.outcome === 'failed' ? 'mail-failed' : 'unchanged', message: t(explainAttempt(made)) });
  }
  return attempts;
}

/** Tries every mail, after the commit that queued them. Answers how many left, or 503 if any stays queued. */
export async function deliver(steps: Steps, mailIds: readonly number[]): Promise<number> {
  const attempts = await tryToDeliver(steps, mailIds);
  const [first, ...others] = attempts.filter(({ outcome }) => outcome === 'failed');
  if (!first) return countOf(attempts, 'sent');
  const rest = others.length > 0 ? [queueText.othersFailed({ count: others.length })] : [];
  throw unavailable('mail-failed', joined([explainAttempt(first), ...rest], '\n'));
}

/** One round of a server's own retries, over every company. Any number of servers may run it at once. */
export async function deliverQueuedMail(installation: Installation): Promise<{ sent: number; failed: number }> {
  const due = await installation.database.transaction('read', ({ db }) =>
    db
      .selectFrom('mails')
      .innerJoin('companies', 'companies.id', 'mails.company_id')
      .select('mails.id')
      .where('status', '=', 'queued')
      .where('retry_at', '<=', nowSeconds())
      .where('companies.enabled', '=', 1)
      .orderBy('retry_at')
      .orderBy('mails.id')
      .limit(MAILS_PER_ROUND)
      .execute(),
  );
  const attempts = await attemptAll(
    installation,
    due.map(({ id }) => id),
  );
  return { sent: countOf(attempts, 'sent'), failed: countOf(attempts, 'failed') };
}
