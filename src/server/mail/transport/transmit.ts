import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { FilledMail } from '../../../../templates/mail/fill.ts';
import type { Download } from '../../../api/core/shapes.ts';
import { usualWaits } from '../../../domain/mail/waits.ts';
import { oneLine, safeFileName } from '../../../domain/plain-text.ts';
import { deliveryText, oauthText } from '../../../i18n/mail/delivery.ts';
import type { Installation } from '../../core/context.ts';
import { Deadline } from '../../outside/deadline.ts';
import { Failed, type Failure } from '../../outside/failure.ts';
import { hostOf } from '../../outside/hosts.ts';
import { accessToken, forgetAccessToken } from './access-tokens.ts';
import { type Address, mailboxOf, type Outlet } from './addresses.ts';
import type { SmtpServer } from './mail-url.ts';
import { type Delivery, needsUtf8, type Parcel, sendBySmtp } from './smtp.ts';

export interface Message extends FilledMail {
  readonly id: string;
  /** What its file is called in a folder of mail. */
  readonly name: string;
  readonly to: Address;
  readonly alsoTo?: readonly string[] | undefined;
  readonly cc?: readonly string[] | undefined;
  readonly attachments: readonly Download[];
}

/** nodemailer asks for SMTPUTF8 for the envelope alone, and without it no header may hold such an address. */
function replyAddress({ from, replyTo }: Outlet, to: Address): string | undefined {
  const isWide = (address: string): boolean => needsUtf8(address.slice(0, address.lastIndexOf('@')));
  return replyTo && isWide(replyTo) && !isWide(from.address) && !isWide(to.address) ? undefined : replyTo;
}

function unnamed(address: string): Address {
  return { name: '', address };
}

/** Domains come out in ASCII, so that only an accent before the `@` needs SMTPUTF8. */
async function wrap(outlet: Outlet, message: Message, text: SendMailOptions['text']): Promise<Parcel> {
  const { from } = outlet;
  const { to, alsoTo = [], cc = [], subject, html } = message;
  const { domain } = mailboxOf(from.address);
  const replyTo = replyAddress(outlet, to);
  const built = await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail({
    messageId: `<${message.id}@${domain}>`,
    from: { ...from, name: oneLine(from.name) },
    to: [{ ...to, name: oneLine(to.name) }, ...alsoTo.map(unnamed)],
    cc: cc.map(unnamed),
    replyTo: replyTo && unnamed(replyTo),
    subject,
    text,
    html,
    attachments: message.attachments.map(({ fileName, contentType, bytes }) => ({
      filename: fileName,
      contentType,
      content: Buffer.from(bytes),
    })),
  });
  const { envelope } = built;
  return { greetAs: domain, from: envelope.from || '', to: envelope.to, bytes: built.message as Buffer };
}

/** By rename, so that whatever watches the folder never finds half a mail. A repeat replaces its own file. */
async function writeToFolder(folder: string, outlet: Outlet, message: Message): Promise<Failure | undefined> {
  // Left unencoded, the text can be read and its commands copied straight from the file.
  const raw = `Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: 8bit\r\n\r\n${message.text}`;
  const { bytes } = await wrap(outlet, message, { raw });
  const path = join(folder, `${safeFileName(message.name)}-${message.id.slice(0, 8)}.eml`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(`${path}.part`, bytes, { mode: 0o600, flush: true });
    await rename(`${path}.part`, path);
    return undefined;
  } catch (error) {
    return { scope: 'outlet', reason: deliveryText.unwritable({ code: (error as NodeJS.ErrnoException).code ?? '?' }) };
  }
}

async function sendToServer(
  { database, options, stopping }: Installation,
  smtp: SmtpServer,
  parcel: Parcel,
  beforeHandOver: Delivery['beforeHandOver'],
): Promise<Failure | undefined> {
  const { oauth } = smtp;
  const waits = { ...usualWaits, ...options.mailWaits };
  const deadline = new Deadline(stopping, waits.stop);
  try {
    if (oauth) deadline.allow(waits.token, oauthText.tooSlow({ host: hostOf(oauth.tokenUrl) }));
    const token = oauth && (await accessToken(database, oauth, deadline.signal));
    const failure = await sendBySmtp(smtp, parcel, { waits, deadline, accessToken: token, beforeHandOver });
    // It may have been revoked.
    if (oauth && failure?.scope === 'outlet') forgetAccessToken(database, oauth);
    return failure;
  } catch (error) {
    if (error instanceof Failed) return error.failure;
    throw error;
  } finally {
    deadline.end();
  }
}

/** Hands one message over, and answers why if it could not, or does not know. */
export async function transmit(
  installation: Installation,
  outlet: Outlet,
  message: Message,
  beforeHandOver: Delivery['beforeHandOver'] = async () => undefined,
): Promise<Failure | undefined> {
  const { transport } = outlet;
  if (transport.kind === 'file') return writeToFolder(transport.folder, outlet, message);
  return sendToServer(installation, transport, await wrap(outlet, message, message.text), beforeHandOver);
}
