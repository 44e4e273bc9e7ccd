import type { Message } from '../../../api/areas/mail/messages.ts';
import type { Page } from '../../../api/core/crud.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { folderNamed, folderUids, MESSAGES_PER_PAGE, NO_LABEL } from '../../../domain/mail/messages.ts';
import { folderText } from '../../../i18n/mail/mailbox-rules.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { bit } from '../../db/columns.ts';
import { findLabel, findMessage, unaudited } from './access.ts';
import { deleteMessages, markMessages } from './changes.ts';
import { messagesIn } from './folders.ts';
import { createLabel, listLabels } from './labels.ts';
import { presentMessage } from './present.ts';
import { recipientOptions, sendMessage } from './send.ts';
import { unreadCount } from './unread.ts';

async function list(context: Context, input: Parsed<'messages.list'>): Promise<Page<Message>> {
  const { folder, labelUid, unread, size = MESSAGES_PER_PAGE } = input;
  const query = whereGiven(messagesIn(context, folderNamed(folder, context.t)), {
    label_id: labelUid === undefined ? undefined : (await findLabel(context, labelUid)).id,
    is_read: unread === undefined ? undefined : bit(!unread),
  });
  return listPage(
    context,
    { ...input, size },
    {
      table: 'messages',
      query,
      sorts: { id: 'id', created: 'sent_at', subject: 'search' },
      searches: { party_id: 'users' },
      present: presentMessage,
    },
  );
}

async function latest(context: Context): Promise<Output<'messages.latest'>> {
  const { rows } = await list(context, { folder: 'inbox' });
  return {
    newMessages: await unreadCount(context),
    messages: rows.map(({ uid, created, senderName, subject, label, readStatus }) => ({
      uid,
      created,
      subject,
      readStatus,
      customer: senderName,
      color: label?.color ?? '',
    })),
  };
}

export const handlers: Handlers<'messages'> = {
  folders: (context) =>
    Promise.all(
      folderUids.map(async (uid) => ({
        uid,
        name: context.t(folderText[uid]),
        messages: await unreadCount(context, uid),
      })),
    ),
  labels: listLabels,
  recipients: (context, { query }) => recipientOptions(context, query),
  list,
  latest,
  get: async (context, { uid, folder }) => {
    // The folder must exist, and narrows nothing: a link to a message still works once the message has moved.
    if (folder !== undefined) folderNamed(folder, context.t);
    return presentMessage(context, await findMessage(context, uid));
  },
  send: async (context, input) => presentMessage(context, (await sendMessage(context, input, nowSeconds())).sent),
  mark: (context, { items, state }) => markMessages(context, items, 'is_read', bit(state === 'read')),
  star: (context, { items, important }) => markMessages(context, items, 'important', bit(important)),
  label: async (context, { items, labelId }) => {
    const label = labelId === String(NO_LABEL) ? undefined : await findLabel(context, labelId);
    return markMessages(context, items, 'label_id', label?.id ?? null);
  },
  createLabel,
  deleteLabel: async (context, { id }) => {
    await context.store.remove('message_labels', await findLabel(context, id), unaudited);
    return {};
  },
  delete: (context, { items }) => deleteMessages(context, items),
  restore: (context, { items }) => markMessages(context, items, 'trashed', 0),
};
