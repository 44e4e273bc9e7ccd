import type { FolderUid } from '../../../domain/mail/messages.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { messagesIn } from './folders.ts';

export function unreadCount(context: Context, folder: FolderUid = 'inbox'): Promise<number> {
  return countOf(messagesIn(context, folder).where('is_read', '=', 0));
}
