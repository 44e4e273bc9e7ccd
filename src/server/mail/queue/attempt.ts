import type { Wording } from '../../../../templates/mail/fill.ts';
import type { MailKind } from '../../../domain/mail/mail-kinds.ts';
import { isProblem } from '../../../domain/problem.ts';
import { deliveryText } from '../../../i18n/mail/delivery.ts';
import { english, verbatim } from '../../../i18n/text.ts';
import { passwordLetter, timesheetReminderLetter } from '../../admin/recovery/letter.ts';
import { type Context, contextFor, findActors, type Installation } from '../../core/context.ts';
import { type Composer, companyValues, type Letter } from '../../core/letter.ts';
import type { Mode } from '../../db/database.ts';
import { claim, isSameClaim, RENEWAL_MS, renewClaim } from '../../jobs/lease.ts';
import {
  creditNoteLetter,
  invoiceLetter,
  paymentReminderLetter,
  timesheetLetter,
} from '../../sales/invoices/letter.ts';
import type { Row } from '../../tables.ts';
import { aside } from '../../workers/tasks.ts';
import { type Outlet, outletOf } from '../settings/outlet.ts';
import { wordingOf } from '../templates/wording.ts';
import { Failed, type Failure } from '../transport/failure.ts';
import { transmit } from '../transport/transmit.ts';
import { markCancelled, markFailed, markHandedOver, markSent, markUnconfirmed } from './outcomes.ts';
import { type Attempt, heldBack } from './standing.ts';

type Mail = Row<'mails'>;

interface Terms {
  /** A person wants it sent even if it may have been delivered. */
  readonly resends?: boolean;
  /** How the mail server has just failed: the next mails do not each wait to find the same. */
  readonly outage: Failure | undefined;
}

interface Claimed {
  readonly mail: Mail;
  readonly outlet: Outlet;
  readonly letter: Letter;
  readonly wording: Wording;
  readonly values: Readonly<Record<string, string>>;
}

const composers: Readonly<Record<MailKind, Composer<MailKind>>> = {
  invoice: invoiceLetter,
  'credit-note': creditNoteLetter,
  timesheet: timesheetLetter,
  'payment-reminder': paymentReminderLetter,
  'timesheet-reminder': timesheetReminderLetter,
  activation: passwordLetter,
  'password-reset': passwordLetter,
};

/** On behalf of whoever queued the mail. Their right to send it was checked then, and need not have lasted. */
function withMail<T>(
  { database, options }: Installation,
  id: number,
  work: (context: Context, mail: Mail) => Promise<T>,
  mode: Mode = 'write',
): Promise<T> {
  return database.transaction(mode, async (transaction) => {
    const owners = transaction.db.selectFrom('mails').select(['company_id', 'queued_by']).where('id', '=', id);
    const { company_id, queued_by } = await owners.executeTakeFirstOrThrow();
    const user = await findActors(transaction).where('users.id', '=', queued_by).executeTakeFirstOrThrow();
    const context = await contextFor(transaction, { options, t: english, notices: [] }, user, company_id);
    return work(context, await context.store.get('mails', id));
  });
}

/** Even a bug is recorded as its mail's failure, so that the queue shows it and the mails behind it still leave. */
function failureFrom(error: unknown): Failure {
  return { reason: isProblem(error) ? error.detail : verbatim(String(error)), scope: 'mail' };
}

async function failed(context: Context, mail: Mail, failure: Failure): Promise<Attempt> {
  if (!failure.isUnconfirmed) return { mail: await markFailed(context, mail, failure), outcome: 'failed', failure };
  return { mail: await markUnconfirmed(context, mail, failure.reason), outcome: 'unconfirmed', failure };
}

async function prepare(context: Context, queued: Mail, { resends, outage }: Terms): Promise<Claimed | Attempt> {
  const held = heldBack(context, queued);
  if (held && held.outcome !== 'unconfirmed') return held;
  // A claim that has lapsed after the hand-over is that of a process which died before it could record anything.
  const isOrphan = held && queued.claimed_by !== null;
  const found = isOrphan ? await markUnconfirmed(context, queued, deliveryText.interrupted) : queued;
  if (held && !resends) return { ...held, mail: found };
  const mail = await claim(context, found);
  if (outage) return failed(context, mail, outage);
  const outlet = await outletOf(context);
  const letter = await composers[mail.kind](context, mail);
  if ('obsolete' in letter) return { mail: await markCancelled(context, mail, letter.obsolete), outcome: 'dropped' };
  const company = letter.vetted?.company ?? companyValues(context);
  return {
    mail: await context.store.derive('mails', mail, { recipient: letter.address }),
    outlet: {
      ...outlet,
      from: { ...outlet.from, name: company.company },
      replyTo: company.companyEmail ? outlet.replyTo : undefined,
    },
    letter,
    wording: letter.vetted?.wording ?? (await wordingOf(context, mail.template, letter.language)),
    values: { ...company, ...letter.values },
  };
}

/** Written before the message is ended, so that a process which dies then leaves word that it may have gone. */
async function handOver(installation: Installation, claimed: Mail): Promise<void> {
  const isOurs = await withMail(installation, claimed.id, async (context, mail) => {
    if (isSameClaim(mail, claimed)) await markHandedOver(context, mail);
    return isSameClaim(mail, claimed);
  }).catch((error: unknown) => {
    throw new Failed(failureFrom(error).reason, 'mail');
  });
  if (!isOurs) throw new Failed(deliveryText.claimLost, 'mail');
}

async function send(
  installation: Installation,
  { mail, outlet, letter, wording, values }: Claimed,
): Promise<Pick<Attempt, 'failure' | 'warnings'>> {
  // A renewal that fails is made up for by the next, and the hand-over checks the claim anyway.
  const renew = (): Promise<void> =>
    withMail(installation, mail.id, (context, now) => renewClaim(context, now, mail)).catch(() => undefined);
  const renewal = setInterval(renew, RENEWAL_MS);
  try {
    const attachments = await Promise.all(
      letter.attachments.map((drawing) => aside(installation, mail.company_id, 'draw', drawing)),
    );
    const message = {
      ...(await aside(installation, mail.company_id, 'fillTemplate', { wording, values })),
      id: mail.message_id,
      name: `${String(mail.id).padStart(5, '0')}-${mail.kind}-${mail.about}`,
      to: { name: letter.values.name, address: letter.address },
      attachments,
    };
    const failure = await transmit(installation, outlet, message, () => handOver(installation, mail));
    return { failure, warnings: attachments.flatMap(({ warnings }) => warnings) };
  } catch (error) {
    return { failure: failureFrom(error) };
  } finally {
    clearInterval(renewal);
  }
}

/** One try at one mail: claim and compose it, send it outside any transaction, then record what happened. */
export async function attempt(installation: Installation, id: number, terms: Terms): Promise<Attempt> {
  const prepared = await withMail(installation, id, (context, mail) => prepare(context, mail, terms)).catch(
    (error: unknown) =>
      withMail(installation, id, (context, mail) => prepare(context, mail, { ...terms, outage: failureFrom(error) })),
  );
  if ('outcome' in prepared) return prepared;
  const { failure, warnings } = await send(installation, prepared);
  return withMail(installation, id, async (context, mail) => {
    if (!failure) return { mail: await markSent(context, mail), outcome: 'sent', warnings };
    if (isSameClaim(mail, prepared.mail)) return failed(context, mail, failure);
    return heldBack(context, mail) ?? { mail, outcome: 'failed', failure };
  });
}

/** In place of a try, when the server is stopping. The mail stays as it is. */
export function postpone(installation: Installation, id: number): Promise<Attempt> {
  const failure: Failure = { reason: deliveryText.stopping, scope: 'mail' };
  const look = async (context: Context, mail: Mail): Promise<Attempt> =>
    heldBack(context, mail) ?? { mail, outcome: 'failed', failure };
  return withMail(installation, id, look, 'read');
}
