import type { Mail } from '../../../api/areas/mail/mails.ts';
import { refused } from '../../../domain/problem.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import type { Letters } from '../../core/letter.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { stampsOf } from '../../core/records.ts';
import { isLeased } from '../../jobs/lease.ts';
import type { Row } from '../../tables.ts';
import { checkMailConfigured } from '../settings/outlet.ts';
import { markCancelled, reasonOf, recordFate } from './outcomes.ts';
import { deliver, deliverWaiting } from './queue.ts';
import { explainAttempt, heldBack } from './standing.ts';

async function present(context: Context, row: Row<'mails'>): Promise<Mail> {
  const { kind, about, recipient, status, attempts } = row;
  const unconfirmed = status === 'queued' && row.handed_over === 1;
  const isAwaited = unconfirmed && heldBack(context, row)?.outcome === 'busy';
  const cause = isAwaited ? queueText.notYetConfirmed : reasonOf(row);
  const reason = cause && unconfirmed ? queueText.mayHaveLeft({ reason: cause }) : cause;
  return {
    ...stampsOf(row),
    kind,
    about,
    recipient,
    status,
    attempts,
    reason: reason ? context.t(reason) : null,
    unconfirmed,
    sentOn: row.sent_on,
  };
}

async function cancel(context: Context, letters: Letters, mail: Row<'mails'>): Promise<Row<'mails'>> {
  if (mail.status === 'sent') throw refused('mail-sent', explainAttempt({ mail, outcome: 'over' }));
  if (isLeased(context, mail)) throw refused('mail-on-its-way', explainAttempt({ mail, outcome: 'busy' }));
  if (mail.status === 'cancelled') {
    context.notify('unchanged', explainAttempt({ mail, outcome: 'over' }));
    return mail;
  }
  if (mail.handed_over) await recordFate(context, letters, mail, 'left-unconfirmed');
  return markCancelled(context, mail, queueText.cancelledBy({ username: context.user.username }));
}

async function queuedIds(context: Context): Promise<number[]> {
  const queued = await context.store.from('mails').select('id').where('status', '=', 'queued').orderBy('id').execute();
  if (queued.length > 0) await checkMailConfigured(context);
  return queued.map(({ id }) => id);
}

export const mailHandlers = (letters: Letters): Handlers<'mails'> => ({
  list: (context, input) =>
    listPage(context, input, {
      table: 'mails',
      query: whereGiven(context.store.from('mails'), { status: input.status }),
      sorts: { id: 'id', kind: 'kind', about: 'about', recipient: 'recipient', status: 'status', created: 'created' },
      present,
    }),
  retryAll: { staged: async (steps) => ({ sent: await deliverWaiting(steps, await steps.read(queuedIds)) }) },
  retry: {
    staged: async (steps, input) => {
      const { id } = await steps.read(async (context) => {
        const mail = await find(context, 'mails', input.id);
        if (mail.status === 'queued') await checkMailConfigured(context);
        return mail;
      });
      await deliver(steps, [id], { resends: true });
      return steps.read(async (context) => present(context, await context.store.get('mails', id)));
    },
  },
  cancel: async (context, { id }) => present(context, await cancel(context, letters, await find(context, 'mails', id))),
});
