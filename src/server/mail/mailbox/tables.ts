import { nounText } from '../../../i18n/core/nouns.ts';
import {
  type Bit,
  byUser,
  type CompanyRecord,
  clearedWith,
  type Defaulted,
  goesWith,
  type Part,
  type Parts,
  type Records,
} from '../../db/columns.ts';

export const message_labels: Records<CompanyRecord & { uid: string; user_id: number; name: string; color: string }> = {
  noun: nounText.messageLabel,
  label: ['name'],
  names: ['name'],
  hasUid: true,
  references: { user_id: byUser },
  unlogged: true,
  disposable: true,
};

/** One person's copy. Sending makes two, which share nothing afterwards. */
export const messages: Records<
  CompanyRecord & {
    uid: string;
    /** Whose copy it is. */
    user_id: number;
    /** Who it came from or went to. */
    party_id: number;
    direction: 'received' | 'sent';
    subject: string;
    content: string;
    sent_at: number;
    is_read: Bit;
    important: Defaulted<Bit>;
    trashed: Defaulted<Bit>;
    label_id: number | null;
  }
> = {
  noun: nounText.message,
  label: ['subject'],
  searched: ['content'],
  hasUid: true,
  references: { user_id: byUser, party_id: byUser, label_id: clearedWith('message_labels') },
  unlogged: true,
  disposable: true,
};

export const message_files: Parts<Part & { message_id: number; file_name: string }> = {
  references: { message_id: goesWith('messages') },
  files: {
    file_name: async ({ file_name }, context) => (await import('./access.ts')).isInOwnMailbox(context, file_name),
  },
  unlogged: true,
};
