import { randomUUID } from 'node:crypto';
import type { MailKind } from '../../../domain/mail/mail-kinds.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { markCancelled } from './outcomes.ts';
import { heldBack } from './standing.ts';

export interface MailRequest {
  readonly kind: MailKind;
  readonly recordId: number;
  readonly about: string;
  readonly recipient: string;
  /** By default, the kind's own. */
  readonly template?: string | undefined;
  readonly detail?: string;
  /** Each is new, and someone asks for it, so it takes the place of one that may have been delivered. */
  readonly supersedes?: boolean;
}

/** The call that queues a mail goes on to deliver it, and a server's own retries leave it the time to. */
const HEAD_START_SECONDS = 60;

export function mailsAbout({ store }: Context, kind: MailKind, recordId: number): Query<'mails'> {
  return store.from('mails').where('kind', '=', kind).where('record_id', '=', recordId);
}

/**
 * Answers the id of the mail. One that is still waiting to say the same is used again, and if it may have been
 * delivered it stays for a person to retry.
 */
export async function enqueue(context: Context, request: MailRequest): Promise<number> {
  const { store, user } = context;
  const { kind, recordId, about, recipient, template = kind, detail = '' } = request;
  const current = { recipient, template, detail, retry_at: nowSeconds() + HEAD_START_SECONDS };
  const waiting = await mailsAbout(context, kind, recordId)
    .selectAll()
    .where('about', '=', about)
    .where('status', '=', 'queued')
    .executeTakeFirst();
  if (waiting && !waiting.handed_over) return (await store.derive('mails', waiting, current)).id;
  if (waiting && !request.supersedes) return waiting.id;
  if (waiting && heldBack(context, waiting)?.outcome === 'unconfirmed')
    await markCancelled(context, waiting, queueText.askedAgain);
  const mail = { ...current, kind, about, record_id: recordId, message_id: randomUUID(), queued_by: user.id };
  return (await store.insert('mails', mail)).id;
}
