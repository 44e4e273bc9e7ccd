import { queueText } from '../../../i18n/mail/rules.ts';
import { joined } from '../../../i18n/text.ts';
import type { Installation } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { underWay } from '../../jobs/under-way.ts';
import type { Failure } from '../../outside/failure.ts';
import { awaitOtherHands } from './other-hands.ts';
import { type Attempt, explainAttempt, type Intent, problemOf } from './standing.ts';

/** One company's mails, in turn. */
export async function* attemptEach(
  installation: Installation,
  mailIds: readonly number[],
  intent: Intent,
): AsyncGenerator<Attempt> {
  const { attempt, postpone } = await import('./attempt.ts');
  let outage: Failure | undefined;
  for (const [index, id] of mailIds.entries()) {
    const isTooLate = installation.stopping?.aborted && index > 0;
    const made = await (isTooLate ? postpone(installation, id) : attempt(installation, id, { ...intent, outage }));
    if (made.failure?.scope === 'outlet') outage = { scope: 'outlet', reason: made.failure.reason };
    yield made;
  }
}

async function gather(coming: AsyncIterable<Attempt>): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for await (const made of coming) attempts.push(made);
  return attempts;
}

export async function attemptAll(
  installation: Installation,
  mailIds: readonly number[],
  intent: Intent = {},
): Promise<Attempt[]> {
  return mailIds.length === 0 ? [] : underWay(installation, gather(attemptEach(installation, mailIds, intent)));
}

function hasFailed({ outcome }: Attempt): boolean {
  return outcome === 'failed' || outcome === 'unconfirmed';
}

/** Tries the mails, and adds the warnings about their attachments to the answer. */
export async function attemptFor(steps: Steps, mailIds: readonly number[], intent?: Intent): Promise<Attempt[]> {
  const { notices, t } = steps.exchange;
  const attempts = await attemptAll(steps.installation, mailIds, intent);
  for (const warning of attempts.flatMap(({ warnings }) => warnings ?? []))
    notices.push({ code: 'document-warning', message: t(warning) });
  return intent?.isSweep ? attempts : awaitOtherHands(steps, attempts);
}

/** For a call that succeeds whether or not its mail leaves: each mail that this call did not send becomes a notice. */
export async function tryToDeliver(steps: Steps, mailIds: readonly number[], intent?: Intent): Promise<Attempt[]> {
  const { notices, t } = steps.exchange;
  const attempts = await attemptFor(steps, mailIds, intent);
  for (const made of attempts.filter(({ outcome }) => outcome !== 'sent'))
    notices.push({ code: hasFailed(made) ? `mail-${made.outcome}` : 'unchanged', message: t(explainAttempt(made)) });
  return attempts;
}

/** Each mail that may have been delivered is named, as each needs a decision. */
function refuseAny([first, ...others]: readonly Attempt[]): void {
  if (!first) return;
  const named = [first, ...others.filter(({ outcome }) => outcome === 'unconfirmed')];
  const count = others.length + 1 - named.length;
  const rest = count > 0 ? [queueText.othersFailed({ count })] : [];
  throw problemOf(first, joined([...named.map(explainAttempt), ...rest], '\n'));
}

/** Tries every mail, after the commit that queued them, and fails unless each is known to have left. */
export async function deliver(steps: Steps, mailIds: readonly number[], intent?: Intent): Promise<void> {
  refuseAny((await tryToDeliver(steps, mailIds, intent)).filter(({ mail }) => mail.status !== 'sent'));
}

/** For the whole queue, where a mail that is dropped or in other hands is only a notice. Answers how many left. */
export async function deliverWaiting(steps: Steps, mailIds: readonly number[]): Promise<number> {
  const attempts = await tryToDeliver(steps, mailIds, { isSweep: true });
  refuseAny(attempts.filter(hasFailed));
  return attempts.filter(({ outcome }) => outcome === 'sent').length;
}
