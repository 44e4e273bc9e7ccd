import { retryAt } from '../../../domain/retries.ts';
import { deliveryText } from '../../../i18n/mail/delivery.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Text } from '../../../i18n/text.ts';
import { textIn } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import type { Fate, Letters } from '../../core/letter.ts';
import { released, renewed } from '../../jobs/lease.ts';
import type { Failure } from '../../outside/failure.ts';
import type { Row } from '../../tables.ts';

type Mail = Row<'mails'>;

/** Lets what a mail is about note what became of it. */
export async function recordFate(context: Context, letters: Letters, mail: Mail, fate: Fate): Promise<void> {
  await (await letters[mail.kind]()).record?.(context, mail, fate);
}

/** A mail that was handed over and is still leased has only the failure of an earlier attempt. */
export function reasonOf({ status, failure, handed_over, claimed_by }: Mail): Text | undefined {
  if (status === 'queued' && handed_over && claimed_by !== null) return deliveryText.interrupted;
  return textIn(failure);
}

export function markHandedOver({ store }: Context, mail: Mail): Promise<Mail> {
  return store.derive('mails', mail, { handed_over: 1, retry_at: null, ...renewed() });
}

export async function markUnconfirmed(context: Context, letters: Letters, mail: Mail, reason: Text): Promise<Mail> {
  await recordFate(context, letters, mail, 'unconfirmed');
  return context.store.derive('mails', mail, { failure: JSON.stringify(reason), retry_at: null, ...released });
}

export async function markSent(context: Context, letters: Letters, mail: Mail): Promise<Mail> {
  await recordFate(context, letters, mail, 'sent');
  const sent = { status: 'sent', sent_on: context.today, failure: null, retry_at: null, handed_over: 0 } as const;
  return context.store.derive('mails', mail, { ...sent, ...released });
}

export async function markFailed(context: Context, letters: Letters, mail: Mail, failure: Failure): Promise<Mail> {
  if (mail.failure === null) await recordFate(context, letters, mail, 'failed');
  return context.store.derive('mails', mail, {
    failure: JSON.stringify(failure.reason),
    retry_at: failure.scope === 'final' ? null : retryAt(nowSeconds(), mail.attempts),
    handed_over: 0,
    ...released,
  });
}

export function markCancelled({ store }: Context, mail: Mail, reason: Text): Promise<Mail> {
  return store.update('mails', mail, {
    status: 'cancelled',
    failure: JSON.stringify(mail.handed_over ? queueText.cancelledUnconfirmed({ reason }) : reason),
    retry_at: null,
    ...released,
  });
}
