import type { Label, Message } from '../../../api/areas/mail/messages.ts';
import { type FolderUid, NO_LABEL } from '../../../domain/mail/messages.ts';
import type { Context } from '../../core/context.ts';
import { labelOf, type Row } from '../../tables.ts';

export function presentLabel({ id, uid, name, color }: Row<'message_labels'>): Label {
  return { id, uid, name, color };
}

function folderOf({ trashed, direction }: Row<'messages'>): FolderUid {
  if (trashed) return 'trash';
  return direction === 'received' ? 'inbox' : 'sent';
}

function filesOf({ store }: Context, messageId: number): Promise<Message['attachments']> {
  return store
    .from('message_files')
    .innerJoin('files', 'files.name', 'message_files.file_name')
    .select(['files.name', 'files.original_name as originalName', 'files.type', 'files.size'])
    .where('message_id', '=', messageId)
    .orderBy('message_files.id')
    .execute();
}

export async function presentMessage(context: Context, row: Row<'messages'>): Promise<Message> {
  const { store, user } = context;
  const { id, uid, subject, content, direction, important } = row;
  const party = await store.get('users', row.party_id);
  const [sender, receiver] = direction === 'received' ? [party, user] : [user, party];
  return {
    id,
    uid,
    subject,
    content,
    direction,
    important,
    created: row.sent_at,
    folder: folderOf(row),
    readStatus: row.is_read,
    labelId: row.label_id ?? NO_LABEL,
    label: row.label_id === null ? null : presentLabel(await store.get('message_labels', row.label_id)),
    senderId: sender.id,
    senderName: labelOf('users', sender),
    senderEmail: sender.email,
    receiverId: receiver.id,
    receiverName: labelOf('users', receiver),
    receiverEmail: receiver.email,
    attachments: await filesOf(context, id),
  };
}
