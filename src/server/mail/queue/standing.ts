import { type Problem, refused, unavailable } from '../../../domain/problem.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { type Text, verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { isLeased } from '../../jobs/lease.ts';
import type { Failure } from '../../outside/failure.ts';
import type { Row } from '../../tables.ts';
import { reasonOf } from './outcomes.ts';

type Mail = Row<'mails'>;

export interface Intent {
  /** A person has named these mails, so one that may have been delivered is sent again. */
  readonly resends?: boolean;
  /** Nobody has asked, so a mail that another process has tried meanwhile keeps its new wait. */
  readonly onlyIfDue?: boolean;
  /** The caller has no need to know how a mail in other hands fares. */
  readonly isSweep?: boolean;
}

export interface Attempt {
  /** As the attempt left it. */
  readonly mail: Mail;
  /** `unconfirmed`: it may have been delivered. `busy`: another process has it. `over`: it was no longer queued, or due. */
  readonly outcome: 'sent' | 'failed' | 'unconfirmed' | 'dropped' | 'busy' | 'over';
  readonly failure?: Failure;
  /** About its attachments. */
  readonly warnings?: readonly Text[];
}

/** What keeps a mail from being tried now, if anything does. */
export function heldBack(context: Context, mail: Mail): Attempt | undefined {
  if (mail.status !== 'queued') return { mail, outcome: 'over' };
  if (isLeased(context, mail)) return { mail, outcome: 'busy' };
  return mail.handed_over ? { mail, outcome: 'unconfirmed' } : undefined;
}

/** Why a mail did not leave with this attempt. */
export function explainAttempt({ mail, outcome, failure }: Attempt): Text {
  const { id, recipient, about } = mail;
  const values = { id, recipient, about, reason: failure?.reason ?? reasonOf(mail) ?? verbatim('') };
  if (outcome === 'failed') return queueText.failed(values);
  if (outcome === 'unconfirmed') return queueText.unconfirmed(values);
  if (outcome === 'busy') return queueText.onItsWay(values);
  return mail.status === 'cancelled' ? queueText.dropped(values) : queueText.alreadySent(values);
}

/** Nothing only for a mail that a mail server has confirmed, to this process or to another. */
export function problemOf(made: Attempt, detail = explainAttempt(made)): Problem | undefined {
  if (made.mail.status === 'sent') return undefined;
  if (made.mail.status === 'cancelled') return refused('mail-dropped', detail);
  if (made.outcome === 'busy') return unavailable('mail-on-its-way', detail);
  return unavailable(made.outcome === 'unconfirmed' ? 'mail-unconfirmed' : 'mail-failed', detail);
}
