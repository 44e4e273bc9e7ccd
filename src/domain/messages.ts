import { limits } from './limits.ts';

/** The uids of everyone's folders, in the order in which they are shown. */
export const folderUids = ['inbox', 'sent', 'important', 'trash'] as const;
export type FolderUid = (typeof folderUids)[number];

export const MESSAGES_PER_PAGE = 5;

/** The `labelId` of a message that has none. */
export const NO_LABEL = 0;

export const subjectPattern = /^[\p{L}\p{M}\p{Nd} ]+$/u;

/** A subject takes no colon, so a reply starts with a bare "Re", and only one. */
export function replySubject(subject: string): string {
  if (/^re /i.test(subject)) return subject;
  return `Re ${subject}`.slice(0, limits.lineCharacters).replace(/\p{Cs}$/u, '');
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
