import { limits } from '../../../domain/limits.ts';
import { forbidden, refused } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { invitationText } from '../../../i18n/admin/invitations.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Queued } from '../../mail/queue/with-mail.ts';
import { isWithinReach } from '../../people/roles/holdings.ts';
import { isByApiToken } from '../../people/session/tokens.ts';
import type { Row } from '../../tables.ts';
import { sendPasswordLink } from '../recovery/invite.ts';
import { purposeFor } from '../recovery/links.ts';
import { endAccess } from './end-access.ts';
import { findToManage } from './guards.ts';

type User = Row<'users'>;

/** A user who is created inactive gets no link. */
export async function invite(context: Context, user: User): Promise<number[]> {
  return purposeFor(user) ? sendPasswordLink(context, user) : [];
}

/** Those who are named, or else all whose invitations are held and whom the caller may manage. */
export async function inviteHeld(
  context: Context,
  keys: readonly string[] | undefined,
): Promise<Queued<{ invited: number }>> {
  const { store } = context;
  const users: User[] = [];
  for (const key of keys ?? []) users.push(await findToManage(context, key));
  for (const user of keys ? [] : await store.rows('users', { invitation_held: 1, status: UserStatus.pending }))
    if (await isWithinReach(context, await store.get('roles', user.role_id))) users.push(user);
  const once = [...new Map(users.map((user) => [user.id, user])).values()].slice(0, limits.importedUsers);
  const mailIds: number[] = [];
  for (const user of once) {
    if (user.status !== UserStatus.pending)
      throw refused('not-pending', invitationText.notPending({ name: user.username }));
    mailIds.push(...(await sendPasswordLink(context, await store.update('users', user, { invitation_held: 0 }))));
  }
  return { answer: { invited: once.length }, mailIds };
}

/**
 * The old password and every token stop working at once, as the reason may be that they leaked. The caller's own last
 * until they follow the link, or a lost mail would lock them out.
 */
export async function resetPassword(context: Context, stored: User): Promise<{ user: User; mailIds: number[] }> {
  const { store } = context;
  const isCaller = stored.id === context.user.id;
  const user = isCaller ? stored : await store.update('users', stored, { password_hash: null, invitation_held: 0 });
  if (!isCaller) await endAccess(context, user);
  const mailIds = await sendPasswordLink(context, user);
  // With no mail to carry it, the link would be in the answer. A refusal rolls it back, and holds no notice.
  if (isCaller && isByApiToken(context.user) && mailIds.length === 0) throw forbidden(peopleRuleText.noOwnLinkByToken);
  return { user, mailIds };
}
