import type { Day } from '../../../domain/calendar.ts';
import type { MailKind, MailStatus } from '../../../domain/mail/mail-kinds.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import {
  type Bit,
  byUser,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  type Part,
  type Parts,
  type Records,
  type Words,
} from '../../db/columns.ts';
import type { LeaseColumns } from '../../jobs/lease.ts';

/** What to write and about what. The words are composed at delivery, so the queue holds no document and no link. */
export const mails: Records<
  CompanyRecord & {
    /** The same on every attempt, so that a mailbox can tell a repeat. */
    message_id: string;
    kind: MailKind;
    template: string;
    /** The invoice, credit note, agreement, timesheet, customer or user, as `kind` says. */
    record_id: number;
    /** The document's number, the username, or the month of a timesheet reminder. */
    about: string;
    /** The customers that a timesheet reminder names, or as JSON the terms of a customer's statement or reminder. */
    detail: Words;
    recipient: string;
    queued_by: number;
    status: Defaulted<MailStatus>;
    /** Why the last attempt failed or the mail was dropped: a `Text` as JSON, so that it reads in any language. */
    failure: string | null;
    /** A mail server has had all of it, and has neither confirmed nor refused it. Only a person sends it again. */
    handed_over: Defaulted<Bit>;
    sent_on: Day | null;
  } & LeaseColumns
> = {
  noun: nounText.mail,
  label: ['about'],
  searched: ['recipient', 'template'],
  references: { queued_by: byUser },
  checked: false,
  disposable: true,
};

/** The document that a mail carried. It is no upload, so neither a quota nor the sweep nor `/files` reaches it. */
export const sent_copies: Parts<
  Part & {
    mail_id: number;
    /** Which of the mail's attempts: each draws the document anew. */
    attempt: number;
    date: Day;
    recipient: string;
    /** 0 while it only may have been delivered. */
    confirmed: Bit;
    attached_as: string;
    content_type: string;
    sha256: string;
    bytes: Buffer;
  }
> = {
  references: { mail_id: goesWith('mails') },
  unlogged: true,
};
