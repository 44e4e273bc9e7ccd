import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { domainToASCII } from 'node:url';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { FilledMail } from '../../../templates/mail/fill.ts';
import type { Download } from '../../api/core/shapes.ts';
import { oneLine, safeFileName } from '../../domain/plain-text.ts';
import { transportText } from '../../i18n/mail-rules.ts';
import type { Text } from '../../i18n/text.ts';
import type { SmtpServer } from './mail-url.ts';
import type { Address, Outlet } from './outlet.ts';

export interface Message extends FilledMail {
  readonly id: string;
  /** What its file is called in a folder of mail. */
  readonly name: string;
  readonly to: Address;
  readonly attachments: readonly Download[];
}

export interface Failure {
  readonly reason: Text;
  /** `outlet`: every mail would fail alike. `mail`: this one did, for now. `final`: it would fail again as it is. */
  readonly scope: 'outlet' | 'mail' | 'final';
}

interface SmtpError {
  readonly code?: string;
  readonly message?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

const CONNECT_TIMEOUT_MS = 10_000;
const SILENCE_TIMEOUT_MS = 60_000;
const MAX_RESPONSE_CHARACTERS = 200;

function mimeOptions({ from, replyTo }: Outlet, message: Message): SendMailOptions {
  const { to, subject, text, html } = message;
  return {
    messageId: `<${message.id}@${domainToASCII(from.address.slice(from.address.lastIndexOf('@') + 1))}>`,
    from: { ...from, name: oneLine(from.name) },
    to: { ...to, name: oneLine(to.name) },
    replyTo: replyTo && { name: '', address: replyTo },
    subject,
    text,
    html,
    attachments: message.attachments.map(({ fileName, contentType, bytes }) => ({
      filename: fileName,
      contentType,
      content: Buffer.from(bytes),
    })),
  };
}

/** By rename, so that whatever watches the folder never finds half a mail. A repeat replaces its own file. */
async function writeToFolder(folder: string, message: Message, options: SendMailOptions): Promise<Failure | undefined> {
  // Left unencoded, the text can be read and its commands copied straight from the file.
  const text = {
    raw: `Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: 8bit\r\n\r\n${message.text}`,
  };
  const writer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const built = await writer.sendMail({ ...options, text });
  const path = join(folder, `${safeFileName(message.name)}-${message.id.slice(0, 8)}.eml`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(`${path}.part`, built.message as Buffer, { mode: 0o600, flush: true });
    await rename(`${path}.part`, path);
    return undefined;
  } catch (error) {
    return {
      scope: 'outlet',
      reason: transportText.unwritable({ code: (error as NodeJS.ErrnoException).code ?? '?' }),
    };
  }
}

/** Only an answer to the mail itself is quoted: anything else may come from a service that is no mail server. */
function explain({ host, port }: SmtpServer, error: SmtpError): Failure {
  const server = `${host}:${port}`;
  const { code = '', message = '', response = '', responseCode } = error;
  if (code === 'EAUTH' || responseCode === 530) return { scope: 'outlet', reason: transportText.badSignIn({ server }) };
  if (code === 'EENVELOPE' || code === 'EMESSAGE') {
    // A filter may quote the mail that it turns down, and so a link's token.
    const quoted = oneLine(response || message).replace(/[0-9a-f]{16,}/g, '…');
    const reason = transportText.rejected({ server, response: quoted.slice(0, MAX_RESPONSE_CHARACTERS) });
    return { scope: (responseCode ?? 500) >= 500 ? 'final' : 'mail', reason };
  }
  const isAboutTls = code === 'ETLS' || /certificate|ssl/i.test(message);
  return { scope: 'outlet', reason: (isAboutTls ? transportText.insecure : transportText.unreachable)({ server }) };
}

/** A password crosses a network only encrypted. A relay on this machine crosses none, and rarely has a certificate. */
async function sendBySmtp(server: SmtpServer, options: SendMailOptions): Promise<Failure | undefined> {
  const { kind, host, port, user, password } = server;
  const isThisMachine = /^(localhost|127(\.\d+){3}|::1)$/.test(host);
  const connection = createTransport({
    host,
    port,
    secure: kind === 'smtps',
    requireTLS: user !== '' && !isThisMachine,
    tls: { rejectUnauthorized: !isThisMachine },
    auth: user ? { user, pass: password } : undefined,
    dnsTimeout: CONNECT_TIMEOUT_MS,
    connectionTimeout: CONNECT_TIMEOUT_MS,
    greetingTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: SILENCE_TIMEOUT_MS,
  });
  try {
    await connection.sendMail(options);
    return undefined;
  } catch (error) {
    return explain(server, error as SmtpError);
  } finally {
    connection.close();
  }
}

/** Hands one message over, and answers why if it could not. */
export function transmit(outlet: Outlet, message: Message): Promise<Failure | undefined> {
  const { transport } = outlet;
  const options = mimeOptions(outlet, message);
  return transport.kind === 'file' ? writeToFolder(transport.folder, message, options) : sendBySmtp(transport, options);
}
