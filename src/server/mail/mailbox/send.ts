import type { Option } from '../../../api/core/shapes.ts';
import type { Parsed } from '../../../api/index.ts';
import { invalidField } from '../../../domain/problem.ts';
import { presentStatuses } from '../../../domain/statuses.ts';
import { mailboxNounText, mailboxRuleText } from '../../../i18n/mail/mailbox-rules.ts';
import type { Translate } from '../../../i18n/text.ts';
import { type Text, translator } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { listOptions } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { fileFor } from '../../files/attachments.ts';
import { labelOf, type Row } from '../../tables.ts';
import { unaudited } from './access.ts';

/** Someone who was invited finds their messages once they have signed in. */
export function recipientOptions({ store }: Context, typed: string | undefined): Promise<Option[]> {
  return listOptions('users', store.from('users').where('status', 'in', presentStatuses).orderBy('search'), typed);
}

async function findRecipient(context: Context, key: string): Promise<Row<'users'>> {
  const user = await find(context, 'users', key, { field: 'to', noun: mailboxNounText.recipient });
  if (!presentStatuses.includes(user.status))
    throw invalidField('to', mailboxRuleText.cannotReceive({ name: labelOf('users', user) }));
  return user;
}

/** Writes to a colleague, in their language, about what the caller has just decided. Answers whether it did. */
export async function tell(
  context: Context,
  userId: number,
  subjectIn: (t: Translate) => Text,
  words: string,
): Promise<boolean> {
  const recipient = await context.store.get('users', userId);
  if (userId === context.user.id || !presentStatuses.includes(recipient.status)) return false;
  const t = translator((await context.store.get('languages', recipient.language_id)).code);
  const subject = t(subjectIn(t));
  await sendMessage(context, { to: String(userId), subject, content: words || subject }, nowSeconds());
  return true;
}

export async function sendMessage(
  context: Context,
  { to, subject, content, attachments = [] }: Parsed<'messages.send'>,
  atSeconds: number,
): Promise<{ sent: Row<'messages'>; received: Row<'messages'> }> {
  const { store, user } = context;
  const recipient = await findRecipient(context, to);
  const fileNames = [...new Set(attachments)];
  for (const name of fileNames) await fileFor(context, name, { field: 'attachments' });

  async function copy(direction: 'sent' | 'received', user_id: number, party_id: number): Promise<Row<'messages'>> {
    const is_read = direction === 'sent' ? 1 : 0;
    const values = { direction, user_id, party_id, subject, content, sent_at: atSeconds, is_read } as const;
    const row = await store.insert('messages', values, unaudited);
    await store.addParts(
      'message_files',
      fileNames.map((file_name) => ({ message_id: row.id, file_name })),
    );
    return row;
  }
  return { sent: await copy('sent', user.id, recipient.id), received: await copy('received', recipient.id, user.id) };
}
