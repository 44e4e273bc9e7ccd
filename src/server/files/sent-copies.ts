import { createHash } from 'node:crypto';
import type { Download } from '../../api/core/shapes.ts';
import type { MailKind } from '../../domain/mail/mail-kinds.ts';
import { copyToReturn } from '../../domain/mail/sent-copies.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { invalidField, refused } from '../../domain/problem.ts';
import { sentCopyText as words } from '../../i18n/mail/sent-copies.ts';
import type { Context } from '../core/context.ts';
import { bit } from '../db/columns.ts';
import type { Row } from '../tables.ts';

type Mail = Row<'mails'>;

export function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** For an attempt that is known to have delivered nothing. What the mail's earlier attempts left stays. */
export async function dropCopy({ store }: Context, mail: Mail): Promise<void> {
  const own = store.from('sent_copies').where('mail_id', '=', mail.id).where('attempt', '=', mail.attempts);
  for (const { id } of await own.select('id').execute()) await store.removeParts('sent_copies', 'id', id);
}

/** `mail` is as the attempt leased it. */
export async function keepCopy(
  context: Context,
  mail: Mail,
  file: Download,
  { isConfirmed }: { isConfirmed: boolean },
): Promise<void> {
  await dropCopy(context, mail);
  await context.store.addParts('sent_copies', [
    {
      mail_id: mail.id,
      attempt: mail.attempts,
      date: context.today,
      recipient: mail.recipient,
      confirmed: bit(isConfirmed),
      attached_as: file.fileName,
      content_type: file.contentType,
      sha256: digestOf(file.bytes),
      bytes: Buffer.from(file.bytes),
    },
  ]);
}

/** What was mailed of a record. `asked` counts its copies from 1, oldest first. */
export async function sentCopyOf(
  { store, notify }: Context,
  kind: MailKind,
  record: { readonly id: number; readonly number: string },
  asked: number | undefined,
): Promise<Download> {
  const number = oneLine(record.number);
  const mails = store.from('mails').where('kind', '=', kind).where('record_id', '=', record.id);
  const copies = await store
    .from('sent_copies')
    .select(['id', 'date', 'recipient', 'confirmed'])
    .where('mail_id', 'in', mails.select('id'))
    .orderBy('id')
    .execute();
  const count = copies.length;
  if (count === 0) {
    const earlier = mails.where((eb) => eb.or([eb('status', '=', 'sent'), eb('handed_over', '=', 1)]));
    const wasMailed = await earlier.select('id').executeTakeFirst();
    throw refused('no-sent-copy', (wasMailed ? words.mailedBeforeCopies : words.neverMailed)({ number }));
  }
  const place = asked ?? copyToReturn(copies);
  const copy = copies[place - 1];
  if (!copy) throw invalidField('copy', words.noSuchCopy({ number, count }));
  const told = { number, day: copy.date, recipient: oneLine(copy.recipient) };
  if (count > 1) notify('several-copies', words.oneOfSeveral({ ...told, place, count }));
  if (!copy.confirmed) notify('mail-unconfirmed', words.unconfirmed(told));
  const file = await store.from('sent_copies').selectAll().where('id', '=', copy.id).executeTakeFirstOrThrow();
  return { fileName: file.attached_as, contentType: file.content_type, bytes: file.bytes };
}
