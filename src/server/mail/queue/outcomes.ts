import { deliveryText } from '../../../i18n/mail/delivery.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Text } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { claimEnd, unclaimed } from '../../jobs/lease.ts';
import { recordEvent } from '../../sales/invoices/history.ts';
import type { Row } from '../../tables.ts';
import type { Failure } from '../transport/failure.ts';

type Mail = Row<'mails'>;

const FIRST_WAIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 3600;
/** About three days of them. */
const MAX_AUTOMATIC_ATTEMPTS = 80;

function invoiceOf({ store }: Context, { kind, record_id }: Mail): Promise<Row<'invoices'>> | undefined {
  return kind === 'invoice' || kind === 'payment-reminder' ? store.get('invoices', record_id) : undefined;
}

/** A mail that was handed over and is still claimed has only the failure of an earlier attempt. */
export function reasonOf({ status, failure, handed_over, claimed_by }: Mail): Text | undefined {
  if (status === 'queued' && handed_over && claimed_by !== null) return deliveryText.interrupted;
  return failure === null ? undefined : JSON.parse(failure);
}

export function markHandedOver({ store }: Context, mail: Mail): Promise<Mail> {
  return store.derive('mails', mail, { handed_over: 1, retry_at: null, claimed_until: claimEnd() });
}

export async function markUnconfirmed(context: Context, mail: Mail, reason: Text): Promise<Mail> {
  const invoice = await invoiceOf(context, mail);
  if (invoice) await recordEvent(context, invoice, 'mail-unconfirmed', mail.recipient);
  return context.store.derive('mails', mail, { failure: JSON.stringify(reason), retry_at: null, ...unclaimed });
}

export async function markSent(context: Context, mail: Mail): Promise<Mail> {
  const invoice = await invoiceOf(context, mail);
  if (invoice) await recordEvent(context, invoice, mail.kind === 'invoice' ? 'mailed' : 'reminded', mail.recipient);
  const sent = { status: 'sent', sent_on: context.today, failure: null, retry_at: null, handed_over: 0 } as const;
  return context.store.derive('mails', mail, { ...sent, ...unclaimed });
}

/** The history gets one line for a mail, however many attempts fail. */
export async function markFailed(context: Context, mail: Mail, { reason, scope }: Failure): Promise<Mail> {
  const invoice = await invoiceOf(context, mail);
  if (invoice && mail.failure === null) await recordEvent(context, invoice, 'mail-failed', mail.recipient);
  const waitSeconds = Math.min(FIRST_WAIT_SECONDS * 2 ** (mail.attempts - 1), LONGEST_WAIT_SECONDS);
  const retry_at = scope === 'final' || mail.attempts >= MAX_AUTOMATIC_ATTEMPTS ? null : nowSeconds() + waitSeconds;
  return context.store.derive('mails', mail, {
    failure: JSON.stringify(reason),
    retry_at,
    handed_over: 0,
    ...unclaimed,
  });
}

/** A reminder that may have been delivered counts from then on, or the next run would send it after all. */
export async function markCancelled(context: Context, mail: Mail, reason: Text): Promise<Mail> {
  const invoice = mail.handed_over && mail.kind === 'payment-reminder' && (await invoiceOf(context, mail));
  if (invoice) await recordEvent(context, invoice, 'reminder-unconfirmed', mail.recipient);
  return context.store.update('mails', mail, {
    status: 'cancelled',
    failure: JSON.stringify(mail.handed_over ? queueText.cancelledUnconfirmed({ reason }) : reason),
    retry_at: null,
    ...unclaimed,
  });
}
