import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { connect as connectTls } from 'node:tls';
import { isProblem } from '../../domain/problem.ts';
import { postgresText } from '../../i18n/core/postgres.ts';
import { explainTlsFailure, postgresRefusal } from './failures.ts';
import { type TlsSettings, type Way, waysOf } from './postgres-tls.ts';

/** From PostgreSQL's manual, under "Message Formats". */
const SSL_REQUEST = Buffer.from([0, 0, 0, 8, 4, 210, 22, 47]);

/** An error message whose code is of class 28: pg_hba.conf does not let this connection in. */
function isRejection(reply: Buffer): boolean {
  return reply.toString('latin1', 0, 1) === 'E' && reply.includes('\0C28');
}

/** Leaves the socket paused, so that nothing after it is lost. */
function nextReply(socket: Socket): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    socket.once('error', reject).once('close', () => reject(new Error('Connection terminated unexpectedly')));
    socket.once('data', (reply: Buffer) => {
      socket.pause();
      resolve(reply);
    });
  });
}

type Done = (error?: Error | null) => void;

/**
 * A socket for the driver, which itself knows only "always TLS" and "never". This one holds the driver's first message,
 * and tries it in each way that the mode allows, as psql does. The driver's time limit covers it all, by destroying it.
 */
export class PostgresSocket extends Duplex {
  readonly #settings: TlsSettings;
  #address = { port: 0, host: '' };
  #keepAlive = {};
  #socket: Socket | undefined;
  #isOpen = false;

  constructor(settings: TlsSettings) {
    super({ allowHalfOpen: false });
    this.#settings = settings;
  }

  connect(port: number, host: string): void {
    this.#address = { port, host };
    process.nextTick(() => this.emit('connect'));
  }

  /** It is always on. */
  setNoDelay(): void {}

  setKeepAlive(keepAlive: boolean, keepAliveInitialDelay: number): void {
    this.#keepAlive = { keepAlive, keepAliveInitialDelay };
  }

  ref(): void {
    this.#socket?.ref();
  }

  unref(): void {
    this.#socket?.unref();
  }

  override _read(): void {
    if (this.#isOpen) this.#socket?.resume();
  }

  override _writev(chunks: readonly { chunk: Buffer }[], done: Done): void {
    const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (this.#socket) this.#socket.write(bytes, done);
    else this.#open(bytes).then(() => done(), done);
  }

  override _final(done: Done): void {
    this.#socket?.end();
    done();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.#socket?.destroy();
    done(error);
  }

  /** If every way fails, a fault of TLS says more than a rejection, and that more than a lost connection. */
  async #open(startup: Buffer): Promise<void> {
    let fault: unknown;
    let outage: unknown;
    let rejection: Buffer | undefined;
    for (const way of waysOf(this.#settings)) {
      try {
        const socket = await this.#reach(way);
        if (!socket) continue;
        socket.write(startup);
        const reply = await nextReply(socket);
        if (!isRejection(reply)) return this.#relay(socket, reply);
        rejection ??= reply;
      } catch (error) {
        const failure = explainTlsFailure(error, this.#address.host);
        if (this.destroyed) throw failure;
        if (isProblem(failure)) fault ??= failure;
        else outage ??= failure;
      }
    }
    if (fault) throw fault;
    if (!rejection) throw outage ?? postgresRefusal(postgresText.noTls({ mode: this.#settings.mode }));
    this.#socket?.destroy();
    this.push(rejection);
    this.push(null);
  }

  /** Undefined if the way needs TLS, and the server has none. */
  async #reach(way: Way): Promise<Socket | undefined> {
    const { mode, isDirect } = this.#settings;
    this.#socket?.destroy();
    const plain = this.#use(connect({ ...this.#address, ...this.#keepAlive, noDelay: true }));
    await once(plain, 'connect');
    if (way === 'plain') return plain;
    if (!isDirect) {
      plain.write(SSL_REQUEST);
      const answer = (await nextReply(plain)).toString('latin1');
      if (answer === 'N') return mode === 'prefer' ? plain.resume() : undefined;
      if (answer !== 'S') throw new Error('What answers there is not ready, or is not PostgreSQL');
    }
    const secure = this.#use(connectTls({ ...(await way(this.#address.host)), socket: plain }));
    await once(secure, 'secureConnect');
    return secure;
  }

  #use(socket: Socket): Socket {
    // Whoever waits on it hears of its errors; one that was given up on must not end the process.
    this.#socket = socket.on('error', () => undefined);
    if (this.destroyed) socket.destroy(new Error('Connection terminated'));
    return socket;
  }

  #relay(socket: Socket, reply: Buffer): void {
    this.#isOpen = true;
    socket.on('data', (bytes: Buffer) => this.push(bytes) || socket.pause());
    socket.on('error', (error) => this.destroy(error)).on('close', () => this.push(null));
    this.push(reply);
    socket.resume();
  }
}
