import { forbidden } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Staged, Steps } from '../../core/handler.ts';
import { tryToDeliver } from '../../mail/queue/queue.ts';
import { isByApiToken } from '../../people/session/tokens.ts';
import type { Row } from '../../tables.ts';
import { sendPasswordLink } from '../recovery/invite.ts';
import { purposeFor } from '../recovery/links.ts';
import { endAccess } from './end-access.ts';

type User = Row<'users'>;

export interface Queued<Out> {
  readonly answer: Out;
  readonly mailIds: readonly number[];
}

/** A write, and then the delivery of the mail that it queued. A failure to deliver is by default only a notice. */
export function withMail<In, Out>(
  work: (context: Context, input: In) => Promise<Queued<Out>>,
  send: (steps: Steps, mailIds: readonly number[]) => Promise<unknown> = tryToDeliver,
): Staged<In, Out> {
  return {
    staged: async (steps, input) => {
      const { answer, mailIds } = await steps.commit((context) => work(context, input));
      await send(steps, mailIds);
      return answer;
    },
  };
}

/** A user who is created inactive gets no link. */
export async function invite(context: Context, user: User): Promise<number[]> {
  return purposeFor(user) ? sendPasswordLink(context, user) : [];
}

/**
 * The old password and every token stop working at once, as the reason may be that they leaked. The caller's own last
 * until they follow the link, or a lost mail would lock them out.
 */
export async function resetPassword(context: Context, stored: User): Promise<{ user: User; mailIds: number[] }> {
  const { store } = context;
  const isCaller = stored.id === context.user.id;
  const user = isCaller ? stored : await store.update('users', stored, { password_hash: null });
  if (!isCaller) await endAccess(context, user);
  const mailIds = await sendPasswordLink(context, user);
  // With no mail to carry it, the link would be in the answer. A refusal rolls it back, and holds no notice.
  if (isCaller && isByApiToken(context.user) && mailIds.length === 0) throw forbidden(peopleRuleText.noOwnLinkByToken);
  return { user, mailIds };
}
