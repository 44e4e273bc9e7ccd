import type { Text } from '../../i18n/text.ts';
import { nowSeconds } from '../core/clock.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../db/tables/index.ts';
import { recordEvent } from '../invoices/history.ts';
import { unclaimed } from './claim.ts';
import type { Failure } from './transmit.ts';

type Mail = Row<'mails'>;

const FIRST_WAIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 3600;
/** About three days of them. */
const MAX_AUTOMATIC_ATTEMPTS = 80;

function invoiceOf({ store }: Context, { kind, record_id }: Mail): Promise<Row<'invoices'>> | undefined {
  return kind === 'invoice' || kind === 'payment-reminder' ? store.get('invoices', record_id) : undefined;
}

export function reasonOf({ failure }: Mail): Text | undefined {
  return failure === null ? undefined : JSON.parse(failure);
}

export async function markSent(context: Context, mail: Mail): Promise<Mail> {
  const invoice = await invoiceOf(context, mail);
  if (invoice) await recordEvent(context, invoice, mail.kind === 'invoice' ? 'mailed' : 'reminded', mail.recipient);
  const sent = { status: 'sent', sent_on: context.today, failure: null, retry_at: null } as const;
  return context.store.derive('mails', mail, { ...sent, ...unclaimed });
}

/** The history gets one line for a mail, however many attempts fail. */
export async function markFailed(context: Context, mail: Mail, { reason, scope }: Failure): Promise<Mail> {
  const invoice = await invoiceOf(context, mail);
  if (invoice && mail.failure === null) await recordEvent(context, invoice, 'mail-failed', mail.recipient);
  const waitSeconds = Math.min(FIRST_WAIT_SECONDS * 2 ** (mail.attempts - 1), LONGEST_WAIT_SECONDS);
  const retry_at = scope === 'final' || mail.attempts >= MAX_AUTOMATIC_ATTEMPTS ? null : nowSeconds() + waitSeconds;
  return context.store.derive('mails', mail, { failure: JSON.stringify(reason), retry_at, ...unclaimed });
}

export function markCancelled({ store }: Context, mail: Mail, reason: Text): Promise<Mail> {
  return store.update('mails', mail, {
    status: 'cancelled',
    failure: JSON.stringify(reason),
    retry_at: null,
    ...unclaimed,
  });
}
