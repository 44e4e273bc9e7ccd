import type { Day } from '../../../domain/calendar.ts';
import type { LinkPurpose, MailKind, MailStatus } from '../../../domain/mail/mail-kinds.ts';
import { mailNounText } from '../../../i18n/mail/nouns.ts';
import type { RulesOf } from '../../tables.ts';
import type { CompanyRecord, Defaulted, Part, Use } from '../columns.ts';

type Words = Defaulted<string>;

export interface MailRecords {
  mail_settings: CompanyRecord & {
    /** Without its password. */
    url: Words;
    password: Words;
    sender: Words;
    server_url: Words;
    /** Where access tokens come from. With one, the mail server is given a token and no password. */
    token_url: Words;
    client_id: Words;
    client_secret: Words;
    refresh_token: Words;
    scope: Words;
  };
  /** A user's word for a value that someone else chose. `entry` is that choice's line in the audit log, or 0. */
  mail_vouchers: CompanyRecord & { name: string; entry: number; user_id: number };
  email_templates: CompanyRecord & { name: string; description: Words };
  /** What to write and about what. The words are composed at delivery, so the queue holds no document and no link. */
  mails: CompanyRecord & {
    /** The same on every attempt, so that a mailbox can tell a repeat. */
    message_id: string;
    kind: MailKind;
    template: string;
    /** The invoice, credit note, timesheet or user, as `kind` says. */
    record_id: number;
    /** The document's number, the username, or the month of a timesheet reminder. */
    about: string;
    /** The customers that a timesheet reminder names. */
    detail: Words;
    recipient: string;
    queued_by: number;
    status: Defaulted<MailStatus>;
    attempts: Defaulted<number>;
    /** Why the last attempt failed or the mail was dropped: a `Text` as JSON, so that it reads in any language. */
    failure: string | null;
    /** When a server next tries by itself. Null once only a person should. */
    retry_at: number | null;
    claimed_by: string | null;
    claimed_until: number | null;
    /** A mail server has had all of it, and has neither confirmed nor refused it. Only a person sends it again. */
    handed_over: Defaulted<0 | 1>;
    sent_on: Day | null;
  };
}

export interface MailParts {
  email_wordings: Part & { template_id: number; language: string; subject: string; content: string };
  /** `replaces` is a digest of the password that the user had, so any change of password ends the link. */
  password_links: Part & { user_id: number; purpose: LinkPurpose; hash: string; replaces: string; expires: number };
}

export const mailRules: RulesOf<MailRecords> = {
  mail_settings: {
    noun: mailNounText.settings,
    label: ['url'],
    secrets: ['password', 'client_secret', 'refresh_token'],
  },
  mail_vouchers: { noun: mailNounText.voucher, label: ['name'] },
  email_templates: { noun: mailNounText.template, label: ['name'], searched: ['description'], names: ['name'] },
  mails: { noun: mailNounText.mail, label: ['about'], searched: ['recipient', 'template'] },
};

export const mailUses: readonly Use[] = [];
