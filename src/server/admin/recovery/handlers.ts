import type { LinkPurpose } from '../../../domain/mail/mail-kinds.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { nowSeconds } from '../../core/clock.ts';
import { type Context, contextFor } from '../../core/context.ts';
import type { Handlers, Steps } from '../../core/handler.ts';
import { mailsAbout } from '../../mail/queue/enqueue.ts';
import { attemptAll } from '../../mail/queue/queue.ts';
import { isMailConfigured } from '../../mail/settings/outlet.ts';
import { endSessions } from '../../people/session/end-sessions.ts';
import { hashPassword } from '../../people/session/passwords.ts';
import { queueLinkMail } from './letter.ts';
import { holderOf, purposeFor, userWithEmail } from './links.ts';

/** Anyone can ask on behalf of anyone, so this is all that keeps a mailbox from being flooded. */
const MAX_MAILS_PER_HOUR = 5;

async function queueOwnLink(context: Context): Promise<number[]> {
  const { user } = context;
  const kind = purposeFor(user);
  if (!kind || !(await isMailConfigured(context))) return [];
  const recent = mailsAbout(context, kind, user.id).where('created', '>', nowSeconds() - 3600);
  if ((await recent.select('id').execute()).length >= MAX_MAILS_PER_HOUR) return [];
  return [await queueLinkMail(context, user, kind)];
}

/** Neither the answer nor, over a network, the wait for a mail server tells whether the address is known. */
async function forgotPassword(steps: Steps, { email }: { email: string }): Promise<Record<string, never>> {
  const mailIds = await steps.anonymously('write', async (transaction) => {
    const user = await userWithEmail(transaction, email);
    return user ? queueOwnLink(await contextFor(transaction, steps.exchange, user)) : [];
  });
  // The database is about to close. The mail is queued, and the next server delivers it.
  if (steps.installation.stopping?.aborted) return {};
  // Whatever fails here leaves the mail in the queue, where it shows.
  const delivery = attemptAll(steps.installation, mailIds).catch(() => undefined);
  if (steps.call.address === undefined) await delivery;
  return {};
}

async function choosePassword(
  steps: Steps,
  purpose: LinkPurpose,
  { email, token, password }: { email: string; token: string; password: string },
): Promise<{ username: string }> {
  await steps.anonymously('read', (transaction) => holderOf(transaction, purpose, email, token));
  const password_hash = await hashPassword(password);
  return steps.anonymously('write', async (transaction) => {
    const { store } = await contextFor(transaction, steps.exchange, await holderOf(transaction, purpose, email, token));
    // Checked again under the company's lock, so that of two uses at once only one succeeds.
    const user = await holderOf(transaction, purpose, email, token);
    await store.update('users', user, { password_hash, status: UserStatus.active });
    await endSessions(transaction, user.id);
    await transaction.db.deleteFrom('sign_in_failures').where('username_key', '=', user.username_key).execute();
    return { username: user.username };
  });
}

export const handlers: Handlers<'recovery'> = {
  forgotPassword: { staged: forgotPassword },
  resetPassword: { staged: (steps, input) => choosePassword(steps, 'password-reset', input) },
  activate: { staged: (steps, { code, ...input }) => choosePassword(steps, 'activation', { ...input, token: code }) },
};
