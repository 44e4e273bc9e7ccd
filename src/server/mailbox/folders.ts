import { type FolderUid, folderUids } from '../../domain/messages.ts';
import { fold, oneLine } from '../../domain/plain-text.ts';
import { notFound } from '../../domain/problem.ts';
import { folderText, mailboxRuleText } from '../../i18n/mailbox-rules.ts';
import type { Context } from '../core/context.ts';
import type { Query } from '../core/store.ts';
import { ownMessages } from './access.ts';

/** By its uid, or by its name in the request's language or in a built-in one. */
export function findFolder({ t }: Context, key: string): FolderUid {
  const namesOf = (uid: FolderUid): string[] => [uid, t(folderText[uid]), folderText[uid].fr];
  const found = folderUids.find((uid) => namesOf(uid).some((name) => fold(name) === fold(key)));
  if (!found) throw notFound(mailboxRuleText.noFolder({ name: oneLine(key), folders: folderUids.join(', ') }));
  return found;
}

export function messagesIn(context: Context, folder: FolderUid): Query<'messages'> {
  if (folder === 'trash') return ownMessages(context).where('trashed', '=', 1);
  const kept = ownMessages(context).where('trashed', '=', 0);
  if (folder === 'important') return kept.where('important', '=', 1);
  return kept.where('direction', '=', folder === 'inbox' ? 'received' : 'sent');
}
