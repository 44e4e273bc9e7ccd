import { nounText } from '../../../i18n/core/nouns.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Parts, Records } from '../../db/columns.ts';

export const message_labels: Records<CompanyRecord & { uid: string; user_id: number; name: string; color: string }> = {
  noun: nounText.messageLabel,
  label: ['name'],
  names: ['name'],
  hasUid: true,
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
> = { noun: nounText.message, label: ['subject'], searched: ['content'], hasUid: true };

export const message_files: Parts<Part & { message_id: number; file_name: string }> = {};
