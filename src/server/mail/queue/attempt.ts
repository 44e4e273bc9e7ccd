import type { Wording } from '../../../../templates/mail/fill.ts';
import type { Download } from '../../../api/core/shapes.ts';
import { deliveryText } from '../../../i18n/mail/delivery.ts';
import { aside } from '../../core/aside.ts';
import type { Context, Installation } from '../../core/context.ts';
import type { Letter, Letters } from '../../core/letter.ts';
import { dropCopy, keepCopy } from '../../files/sent-copies.ts';
import { isDue, isSameLease, keepingLease, leased, withRow } from '../../jobs/lease.ts';
import { Failed, type Failure, failureFrom } from '../../outside/failure.ts';
import type { Row } from '../../tables.ts';
import { outletOf } from '../settings/outlet.ts';
import { companyValues, wordingOf } from '../templates/wording.ts';
import type { Outlet } from '../transport/addresses.ts';
import { transmit } from '../transport/transmit.ts';
import { recipientOf } from './addressees.ts';
import { markCancelled, markFailed, markHandedOver, markSent, markUnconfirmed } from './outcomes.ts';
import { type Attempt, heldBack, type Intent } from './standing.ts';

type Mail = Row<'mails'>;

interface Terms extends Intent {
  /** How the mail server has just failed: the next mails do not each wait to find the same. */
  readonly outage: Failure | undefined;
}

interface Prepared {
  readonly mail: Mail;
  readonly outlet: Outlet;
  readonly letter: Letter;
  readonly wording: Wording;
  readonly values: Readonly<Record<string, string>>;
  readonly keepsCopy: boolean;
}

interface Tried extends Pick<Attempt, 'failure' | 'warnings'> {
  /** The attachment to keep. */
  readonly copy?: Download | undefined;
}

/** A mail that could not be written or drawn is always tried again. */
function passingFailure(error: unknown): Failure {
  return { ...failureFrom(error), scope: 'piece' };
}

async function failed(context: Context, letters: Letters, mail: Mail, failure: Failure): Promise<Attempt> {
  if (!failure.isUnconfirmed)
    return { mail: await markFailed(context, letters, mail, failure), outcome: 'failed', failure };
  return { mail: await markUnconfirmed(context, letters, mail, failure.reason), outcome: 'unconfirmed', failure };
}

async function prepare(context: Context, letters: Letters, queued: Mail, terms: Terms): Promise<Prepared | Attempt> {
  const { resends, onlyIfDue, outage } = terms;
  if (onlyIfDue && !isDue(queued)) return { mail: queued, outcome: 'over' };
  const held = heldBack(context, queued);
  if (held && held.outcome !== 'unconfirmed') return held;
  // A lease that has lapsed after the hand-over is that of a process which died before it could record anything.
  const isOrphan = held && queued.claimed_by !== null;
  const found = isOrphan ? await markUnconfirmed(context, letters, queued, deliveryText.interrupted) : queued;
  if (held && !resends) return { ...held, mail: found };
  const mail = await context.store.derive('mails', found, { ...leased(found), handed_over: 0 });
  if (outage) return failed(context, letters, mail, outage);
  const outlet = await outletOf(context);
  const kind = await letters[mail.kind]();
  const letter = await kind.compose(context, mail);
  if ('obsolete' in letter) return { mail: await markCancelled(context, mail, letter.obsolete), outcome: 'dropped' };
  const company = letter.vetted?.company ?? companyValues(context);
  return {
    mail: await context.store.derive('mails', mail, { recipient: recipientOf(letter) }),
    outlet: {
      ...outlet,
      from: { ...outlet.from, name: company.company },
      replyTo: company.companyEmail ? outlet.replyTo : undefined,
    },
    letter,
    wording: letter.vetted?.wording ?? (await wordingOf(context, mail.template, letter.language)),
    values: { ...company, ...letter.values },
    keepsCopy: kind.keepsCopy === true,
  };
}

/** Written before the message is ended, so that a process which dies then leaves word that it may have gone. */
async function handOver(installation: Installation, taken: Mail, copy: Download | undefined): Promise<void> {
  const isOurs = await withRow(installation, ['mails', taken.id], async (context, mail) => {
    if (!isSameLease(mail, taken)) return false;
    await markHandedOver(context, mail);
    if (copy) await keepCopy(context, taken, copy, { isConfirmed: false });
    return true;
  }).catch((error: unknown) => {
    throw new Failed(failureFrom(error).reason, 'piece');
  });
  if (!isOurs) throw new Failed(deliveryText.claimLost, 'piece');
}

async function send(
  installation: Installation,
  { mail, outlet, letter, wording, values, keepsCopy }: Prepared,
): Promise<Tried> {
  try {
    const attachments = await Promise.all(
      letter.attachments.map((one) =>
        'bytes' in one ? { ...one, warnings: [] } : aside(installation, mail.company_id, 'draw', one),
      ),
    );
    const message = {
      ...(await aside(installation, mail.company_id, 'fillTemplate', { wording, values })),
      id: mail.message_id,
      name: `${String(mail.id).padStart(5, '0')}-${mail.kind}-${mail.about}`,
      to: { name: letter.values.name, address: letter.address },
      alsoTo: letter.alsoTo,
      cc: letter.cc,
      attachments,
    };
    const copy = keepsCopy ? attachments[0] : undefined;
    const failure = await transmit(installation, outlet, message, () => handOver(installation, mail, copy));
    return { failure, copy, warnings: [letter, ...attachments].flatMap(({ warnings = [] }) => warnings) };
  } catch (error) {
    return { failure: passingFailure(error) };
  }
}

/** One try at one mail: lease and compose it, send it outside any transaction, then record what happened. */
export async function attempt(installation: Installation, id: number, terms: Terms): Promise<Attempt> {
  const { letters } = installation;
  const prepareOn = (given: Terms): Promise<Prepared | Attempt> =>
    withRow(installation, ['mails', id], (context, mail) => prepare(context, letters, mail, given));
  const prepared = await prepareOn(terms).catch((error: unknown) =>
    prepareOn({ ...terms, outage: passingFailure(error) }),
  );
  if ('outcome' in prepared) return prepared;
  const { failure, warnings, copy } = await keepingLease(installation, ['mails', prepared.mail], () =>
    send(installation, prepared),
  );
  return withRow(installation, ['mails', id], async (context, mail) => {
    if (copy && !failure) await keepCopy(context, prepared.mail, copy, { isConfirmed: true });
    if (copy && failure && !failure.isUnconfirmed) await dropCopy(context, prepared.mail);
    if (!failure) return { mail: await markSent(context, letters, mail), outcome: 'sent', warnings };
    if (isSameLease(mail, prepared.mail)) return failed(context, letters, mail, failure);
    return heldBack(context, mail) ?? { mail, outcome: 'failed', failure };
  });
}

/** In place of a try, when the server is stopping. The mail stays as it is. */
export function postpone(installation: Installation, id: number): Promise<Attempt> {
  const failure: Failure = { reason: deliveryText.stopping, scope: 'piece' };
  const look = async (context: Context, mail: Mail): Promise<Attempt> =>
    heldBack(context, mail) ?? { mail, outcome: 'failed', failure };
  return withRow(installation, ['mails', id], look, 'read');
}
