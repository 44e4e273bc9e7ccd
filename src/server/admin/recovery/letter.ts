import type { LinkPurpose } from '../../../domain/mail/mail-kinds.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { trustText } from '../../../i18n/mail/trust.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { userAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import { distrustOf, rightsOf } from '../../mail/settings/link-trust.ts';
import { vetLinkMail } from '../../mail/settings/link-wording.ts';
import type { Row } from '../../tables.ts';
import { createLink, purposeFor } from './links.ts';

export function queueLinkMail(context: Context, user: Row<'users'>, kind: LinkPurpose): Promise<number> {
  return enqueue(context, { kind, recordId: user.id, about: user.username, recipient: user.email, supersedes: true });
}

/** The link is made as the mail leaves: it is never stored, and its time runs from then. */
export const passwordLetter: LetterKind<LinkPurpose> = {
  async compose(context, mail) {
    const user = await context.store.get('users', mail.record_id);
    const purpose = purposeFor(user);
    if (!purpose || purpose !== mail.kind) return { obsolete: queueText.userChanged };
    const reason = await distrustOf(context, await rightsOf(context, user));
    if (reason) return { obsolete: trustText.dropped({ reason }) };
    const { address, language } = await userAddressee(context, user);
    const { name, username, ...vetted } = await vetLinkMail(context, user, purpose, language);
    const link = await createLink(context, user, purpose);
    return { address, language, values: { ...link, name, username }, attachments: [], vetted };
  },
};
