import type { Message } from '../../api/areas/mail/messages.ts';
import { replySubject } from '../../domain/mail/messages.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { commonText } from '../../i18n/core/common.ts';
import { mailboxText } from '../../i18n/mail/mailbox.ts';
import type { Text } from '../../i18n/text.ts';
import { type Formats, showInstant } from '../core/cell.ts';
import type { Field, Values } from '../core/field.ts';

export const messageFields: readonly Field[] = [
  {
    name: 'to',
    label: mailboxText.to,
    kind: 'reference',
    options: () => ({ endpoint: 'messages.recipients' }),
    hint: mailboxText.recipientHint,
    required: true,
  },
  { name: 'subject', label: mailboxText.subject, kind: 'text', hint: mailboxText.subjectHint, required: true },
  { name: 'content', label: mailboxText.content, kind: 'long-text', hint: mailboxText.contentHint, required: true },
  { name: 'attachments', label: commonText.attachments, kind: 'attachments', flag: 'attach' },
];

/** Who it came from, or for a sent copy who it went to. */
export function partyOf(message: Message): { id: number; name: string; email: string } {
  return message.direction === 'received'
    ? { id: message.senderId, name: message.senderName, email: message.senderEmail }
    : { id: message.receiverId, name: message.receiverName, email: message.receiverEmail };
}

export function replyTo(message: Message): Values {
  const { id, name } = partyOf(message);
  return { to: { value: id, label: name }, subject: replySubject(message.subject) };
}

/** What stands between the subject and the text. The values are safe to show. */
export function headersOf(message: Message, formats: Formats): (readonly [name: Text, value: string])[] {
  const { created, direction, label, attachments } = message;
  const { name, email } = partyOf(message);
  const headers: (readonly [Text, string])[] = [
    [direction === 'received' ? mailboxText.from : mailboxText.to, `${name} <${email}>`],
    [commonText.date, showInstant(created, formats)],
    [mailboxText.label, label?.name ?? ''],
    [commonText.attachments, attachments.map(({ originalName }) => originalName).join(', ')],
  ];
  return headers.filter(([, value]) => value !== '').map(([title, value]) => [title, oneLine(value)]);
}
