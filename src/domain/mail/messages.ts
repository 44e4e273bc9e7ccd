import { folderText, mailboxRuleText } from '../../i18n/mail/mailbox-rules.ts';
import type { Translate } from '../../i18n/text.ts';
import { limits } from '../limits.ts';
import { fold, oneLine } from '../plain-text.ts';
import { notFound } from '../problem.ts';

/** The uids of everyone's folders, in the order in which they are shown. */
export const folderUids = ['inbox', 'sent', 'important', 'trash'] as const;
export type FolderUid = (typeof folderUids)[number];

/** By its uid, or by its name in the reader's language or in a built-in one. */
export function folderNamed(key: string, t: Translate): FolderUid {
  const namesOf = (uid: FolderUid): string[] => [uid, t(folderText[uid]), folderText[uid].fr];
  const found = folderUids.find((uid) => namesOf(uid).some((name) => fold(name) === fold(key)));
  if (!found) throw notFound(mailboxRuleText.noFolder({ name: oneLine(key), folders: folderUids.join(', ') }));
  return found;
}

export const MESSAGES_PER_PAGE = 5;

/** The `labelId` of a message that has none. */
export const NO_LABEL = 0;

export const subjectPattern = /^\P{Cc}+$/u;

/** With one "Re", however it was written. */
export function replySubject(subject: string): string {
  if (/^re[\s:]/i.test(subject)) return subject;
  return `Re: ${subject}`.slice(0, limits.lineCharacters).replace(/\p{Cs}$/u, '');
}

/** Mid tones, which can be read on a light terminal and on a dark one. */
export const labelColors = {
  blue: '#3b82f6',
  green: '#16a34a',
  orange: '#d97706',
  red: '#e5484d',
  purple: '#a855f7',
  teal: '#0d9488',
} as const;
