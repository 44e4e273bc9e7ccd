import { mailboxNounText } from '../../../i18n/mail/mailbox-rules.ts';
import type { RulesOf } from '../../tables.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Use } from '../columns.ts';

export interface MailboxRecords {
  message_labels: CompanyRecord & { uid: string; user_id: number; name: string; color: string };
  /** One person's copy. Sending makes two, which share nothing afterwards. */
  messages: CompanyRecord & {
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
  };
}

export interface MailboxParts {
  message_files: Part & { message_id: number; file_name: string };
}

export const mailboxRules: RulesOf<MailboxRecords> = {
  message_labels: { noun: mailboxNounText.label, label: ['name'], names: ['name'], hasUid: true },
  messages: { noun: mailboxNounText.message, label: ['subject'], searched: ['content'], hasUid: true },
};

export const mailboxUses: readonly Use[] = [];
