import { refused } from '../../../domain/problem.ts';
import { recoveryText } from '../../../i18n/admin/recovery-rules.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import { joined } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { distrustOf, rightsOf, trustedServerUrl } from '../../mail/settings/link-trust.ts';
import { isMailConfigured } from '../../mail/settings/outlet.ts';
import type { Row } from '../../tables.ts';
import { queueLinkMail } from './letter.ts';
import { createLink, purposeFor } from './links.ts';

/**
 * Lets a user choose a password: a pending one by activating, an active one by a reset. Answers the mails to deliver.
 * Where no mail can carry the link, it goes to the caller as a notice, so the caller must be entitled to the account.
 */
export async function sendPasswordLink(context: Context, user: Row<'users'>): Promise<number[]> {
  const { username } = user;
  const kind = purposeFor(user);
  if (!kind) throw refused('user-inactive', recoveryText.notSigningIn({ username }));
  const isSetUp = await isMailConfigured(context);
  const reason = isSetUp ? await distrustOf(context, await rightsOf(context, user)) : undefined;
  if (isSetUp && !reason) {
    if (kind === 'activation') {
      const invited = slipText.invited(user);
      const hasUrl = await trustedServerUrl(context, user);
      context.notify('invited', hasUrl ? invited : joined([invited, slipText.noServerUrl], ' '));
    }
    return [await queueLinkMail(context, user, kind)];
  }
  const values = { ...(await createLink(context, user, kind)), username };
  const notice = reason ? recoveryText.handOverUntrusted({ ...values, reason }) : recoveryText.handOver(values);
  context.notify('password-link', notice);
  return [];
}
