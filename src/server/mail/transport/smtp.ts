import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { Readable } from 'node:stream';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import XOAuth2 from 'nodemailer/lib/xoauth2';
import type { Waits } from '../../../domain/mail/waits.ts';
import { deliveryText } from '../../../i18n/mail/delivery.ts';
import { transportText } from '../../../i18n/mail/rules.ts';
import type { Deadline } from '../../outside/deadline.ts';
import { Failed, type Failure } from '../../outside/failure.ts';
import { isThisMachine } from '../../outside/hosts.ts';
import type { SmtpServer } from './mail-url.ts';
import { explainSmtp, nameOf, type Progress, type Stage } from './smtp-failure.ts';

export interface Parcel {
  /** The sender's domain, in ASCII. */
  readonly greetAs: string;
  readonly from: string;
  readonly to: readonly string[];
  readonly bytes: Buffer;
}

export interface Delivery {
  readonly waits: Waits;
  readonly deadline: Deadline;
  readonly accessToken: string | undefined;
  /** Runs before the line that ends the message, without which no server delivers it. If it throws, none is sent. */
  beforeHandOver(): Promise<void>;
}

/** nodemailer notes on it each recipient that the server refuses, and would go on with the others. */
type Envelope = SMTPConnection.Envelope & {
  readonly to: string[];
  readonly rejectedErrors?: readonly SMTPConnection.SMTPError[];
};

const BLOCK_BYTES = 64 * 1024;
/** nodemailer's own timers count silence, or span steps. They are set beyond every deadline. */
const NEVER_MS = 3_600_000;

function base64(words: string): string {
  return Buffer.from(words).toString('base64');
}

export function needsUtf8(address: string): boolean {
  return /[^ -~]/.test(address);
}

/** Of one recipient among several, whom the server's own words may not name. */
function refusalIn({ to, rejectedErrors: [refusal] = [] }: Envelope): object | undefined {
  if (!refusal || to.length === 1) return undefined;
  const { code, response = '', recipient = '' } = refusal;
  return { code, response: response.includes(recipient) ? response : `${response} (${recipient})` };
}

/** One message's conversation with a mail server. */
class Conversation implements Progress {
  stage: Stage = 'connection';
  readonly secrets: string[] = [];
  readonly #smtp: SmtpServer;
  readonly #delivery: Delivery;
  readonly #socket: Socket;
  readonly #connection: SMTPConnection;
  readonly #broken: Promise<never>;
  #handingOver: Promise<void> | undefined;
  #isOver = false;

  /** A secret crosses a network only encrypted. A relay on this machine crosses none, and rarely has a certificate. */
  constructor(smtp: SmtpServer, greetAs: string, delivery: Delivery) {
    const { kind, host, port, user } = smtp;
    this.#smtp = smtp;
    this.#delivery = delivery;
    this.#socket = connect(port, host).on('error', () => undefined);
    this.#connection = new SMTPConnection({
      host,
      port,
      name: greetAs,
      connection: this.#socket,
      secure: kind === 'smtps',
      requireTLS: user !== '' && !isThisMachine(host),
      tls: { rejectUnauthorized: !isThisMachine(host) },
      customAuth: smtp.oauth && { XOAUTH2: (exchange) => this.#presentToken(exchange) },
      greetingTimeout: delivery.waits.greeting,
      connectionTimeout: NEVER_MS,
      socketTimeout: NEVER_MS,
      socketCloseTimeout: 0,
    });
    this.#broken = new Promise((_, reject) => this.#connection.on('error', reject));
    this.#broken.catch(() => undefined);
  }

  async send({ from, to, bytes }: Parcel): Promise<void> {
    const { deadline, waits } = this.#delivery;
    const server = nameOf(this.#smtp);
    deadline.allow(waits.connection, deliveryText.unreachable({ server }));
    await deadline.race(once(this.#socket, 'connect'));
    await this.#step('greeting', waits.greeting + waits.command, (done) => this.#connection.connect(done));
    const address = [from, ...to].find(needsUtf8);
    if (address && !/^250[ -]SMTPUTF8\s*$/im.test(this.#connection.lastServerResponse || ''))
      throw new Failed(deliveryText.noUtf8({ server, address }), 'final');
    if (this.#smtp.user && this.#connection.allowsAuth) await this.#signIn();
    else if (this.#smtp.mustSignIn) throw new Failed(transportText.noSignIn({ server }));
    const envelope: Envelope = { from, to: [...to], use8BitMime: address !== undefined };
    await this.#step('envelope', 2 * waits.command + waits.dataStart, (done) =>
      this.#connection.send(envelope, Readable.from(this.#blocks(bytes, envelope), { objectMode: false }), done),
    ).catch((error: unknown) => Promise.reject(refusalIn(envelope) ?? error));
  }

  /** The outcome is recorded next, which must come after any record of the hand-over. */
  async end(): Promise<void> {
    this.#isOver = true;
    this.#connection.close();
    this.#socket.destroy();
    await this.#handingOver?.catch(() => undefined);
  }

  #enter(stage: Stage, waitMs: number): void {
    this.stage = stage;
    this.#delivery.deadline.allow(waitMs, deliveryText.tooSlow({ server: nameOf(this.#smtp) }));
  }

  #step(stage: Stage, waitMs: number, start: (done: (error?: Error | null) => void) => void): Promise<void> {
    this.#enter(stage, waitMs);
    const answered = new Promise<void>((resolve, reject) => start((error) => (error ? reject(error) : resolve())));
    return this.#delivery.deadline.race(Promise.race([answered, this.#broken]));
  }

  #signIn(): Promise<void> {
    const { user, password, oauth } = this.#smtp;
    if (!oauth && !password) throw new Failed(deliveryText.noPassword({ server: nameOf(this.#smtp) }));
    if (!oauth) this.secrets.push(password, base64(password), base64(`\0${user}\0${password}`));
    // Without `oauth2`, nodemailer sets the method aside for the first that the server offers.
    const account = oauth ? { user, method: 'XOAUTH2', oauth2: new XOAuth2({ user }) } : { user, pass: password };
    return this.#step('sign-in', this.#delivery.waits.command, (done) => this.#connection.login(account, done));
  }

  async #presentToken({ sendCommand }: SMTPConnection.CustomAuthenticationContext): Promise<void> {
    const { accessToken = '' } = this.#delivery;
    const proof = base64(`user=${this.#smtp.user}\x01auth=Bearer ${accessToken}\x01\x01`);
    this.secrets.push(accessToken, base64(accessToken), proof);
    const first = await sendCommand(`AUTH XOAUTH2 ${proof}`);
    // A refusal may come as a challenge, and its reply then follows an empty line.
    const { response } = first.response.startsWith('334') ? await sendCommand('') : first;
    if (!response.startsWith('2')) throw new Error('The token was refused');
  }

  /** Read only once the server has asked for the message. A mail goes to all its recipients or to none, so that nobody is left out unseen. */
  async *#blocks(bytes: Buffer, envelope: Envelope): AsyncGenerator<Buffer> {
    if (refusalIn(envelope)) throw new Error('A recipient was refused');
    const { waits, beforeHandOver } = this.#delivery;
    for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
      this.#enter('message', waits.dataBlock);
      yield bytes.subarray(start, start + BLOCK_BYTES);
    }
    if (this.#isOver) return;
    this.#handingOver = beforeHandOver();
    await this.#handingOver;
    if (!this.#isOver) this.#enter('confirmation', waits.confirmation);
  }
}

export async function sendBySmtp(smtp: SmtpServer, parcel: Parcel, delivery: Delivery): Promise<Failure | undefined> {
  const conversation = new Conversation(smtp, parcel.greetAs, delivery);
  try {
    await conversation.send(parcel);
    return undefined;
  } catch (error) {
    return explainSmtp(smtp, conversation, error);
  } finally {
    await conversation.end();
  }
}
