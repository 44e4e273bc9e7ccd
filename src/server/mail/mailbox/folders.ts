import type { FolderUid } from '../../../domain/mail/messages.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { ownMessages } from './access.ts';

export function messagesIn(context: Context, folder: FolderUid): Query<'messages'> {
  if (folder === 'trash') return ownMessages(context).where('trashed', '=', 1);
  const kept = ownMessages(context).where('trashed', '=', 0);
  if (folder === 'important') return kept.where('important', '=', 1);
  return kept.where('direction', '=', folder === 'inbox' ? 'received' : 'sent');
}
