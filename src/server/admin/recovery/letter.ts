import { formatLongMonth } from '../../../domain/display.ts';
import type { LinkPurpose } from '../../../domain/mail/mail-kinds.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { trustText } from '../../../i18n/mail/trust.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Composer } from '../../core/letter.ts';
import { distrustOf, rightsOf } from '../../mail/settings/link-trust.ts';
import { vetLinkMail } from '../../mail/settings/link-wording.ts';
import { labelOf, type Row } from '../../tables.ts';
import { createLink, purposeFor } from './links.ts';

async function addressee(
  { store }: Context,
  user: Row<'users'>,
): Promise<{ address: string; language: string; name: string }> {
  const { code } = await store.get('languages', user.language_id);
  return { address: user.email, language: code, name: labelOf('users', user) };
}

export const timesheetReminderLetter: Composer<'timesheet-reminder'> = async (context, mail) => {
  const user = await context.store.get('users', mail.record_id);
  if (user.status === UserStatus.inactive || user.status === UserStatus.deleted)
    return { obsolete: queueText.userChanged };
  const { name, ...to } = await addressee(context, user);
  const month = formatLongMonth(mail.about, translator(to.language));
  return { ...to, values: { name, month, customers: mail.detail }, attachments: [] };
};

/** The link is made as the mail leaves: it is never stored, and its time runs from then. */
export const passwordLetter: Composer<LinkPurpose> = async (context, mail) => {
  const user = await context.store.get('users', mail.record_id);
  const purpose = purposeFor(user);
  if (!purpose || purpose !== mail.kind) return { obsolete: queueText.userChanged };
  const reason = await distrustOf(context, await rightsOf(context, user));
  if (reason) return { obsolete: trustText.dropped({ reason }) };
  const { address, language } = await addressee(context, user);
  const { name, username, ...vetted } = await vetLinkMail(context, user, purpose, language);
  const link = await createLink(context, user, purpose);
  return { address, language, values: { ...link, name, username }, attachments: [], vetted };
};
