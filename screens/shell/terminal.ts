import { Writable } from 'node:stream';
import { Store } from './store.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the console needs of the machine that it runs on. */
export interface Host {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string;
  /** Shows a file in the desktop's own viewer. */
  open(path: string): Promise<void>;
  /** Stops the program, and returns when the shell resumes it. */
  suspend(): void;
}

/** The alternate screen, no cursor, no wrapping at the edge, and bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
/** Clicks and the wheel, reported the SGR way. */
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

/** A key that shows nothing for longer than this seems to be lost. */
const LONGEST_FREEZE_MS = 150;

/** Owns the real terminal: its modes, its size, and which of its lines need drawing again. */
export class Terminal {
  readonly size: Store<Size>;
  readonly #host: Host;
  readonly #onInput: (chunk: string) => void;
  #frame: readonly string[] = [];
  #shown: readonly string[] = [];
  #active = false;
  #hasMouse = false;
  #thaw: NodeJS.Timeout | undefined;

  constructor(host: Host, onInput: (chunk: string) => void) {
    this.#host = host;
    this.#onInput = onInput;
    this.size = new Store(this.#measure());
  }

  /** The stdout that Ink is given: it has the terminal's width, and nothing written to it goes anywhere. */
  standIn(): NodeJS.WriteStream {
    const stream = new Writable({ write: (_bytes, _encoding, done) => done() });
    return Object.defineProperty(stream, 'columns', { get: () => this.size.get().width }) as NodeJS.WriteStream;
  }

  show(frame: readonly string[]): void {
    this.#frame = frame;
    this.#paint();
  }

  /** Keeps what is shown until `ready`, so that the blank of a screen that is loading does not flash by. */
  freezeUntil(ready: Promise<unknown>): void {
    const thaw = (): void => {
      clearTimeout(this.#thaw);
      this.#thaw = undefined;
      this.#paint();
    };
    this.#thaw ??= setTimeout(thaw, LONGEST_FREEZE_MS).unref();
    ready.then(thaw, thaw);
  }

  enter(): void {
    const { stdin, stdout } = this.#host;
    this.#active = true;
    stdin.setRawMode(true);
    stdin.setEncoding('utf8').on('data', this.#onInput).resume();
    stdout.on('resize', this.#resized).write(ENTER + (this.#hasMouse ? MOUSE_ON : ''));
    this.#resized();
  }

  readonly leave = (): void => {
    if (!this.#active) return;
    const { stdin, stdout } = this.#host;
    this.#active = false;
    stdout.off('resize', this.#resized).write((this.#hasMouse ? MOUSE_OFF : '') + LEAVE);
    stdin.off('data', this.#onInput).pause();
    stdin.setRawMode(false);
  };

  setMouse(isOn: boolean): void {
    if (this.#active && isOn !== this.#hasMouse) this.#host.stdout.write(isOn ? MOUSE_ON : MOUSE_OFF);
    this.#hasMouse = isOn;
  }

  /** Asks the terminal to put it on the clipboard, with OSC 52. That also works through SSH, and has no answer. */
  copy(words: string): void {
    this.#host.stdout.write(`\x1b]52;c;${Buffer.from(words).toString('base64')}\x07`);
  }

  /** Hands the terminal to another program, such as an editor. */
  async lend<T>(work: () => Promise<T>): Promise<T> {
    this.leave();
    try {
      return await work();
    } finally {
      this.enter();
    }
  }

  readonly #resized = (): void => {
    this.#shown = [];
    this.size.set(this.#measure());
    this.#paint();
  };

  #measure(): Size {
    return { width: this.#host.stdout.columns || 80, height: this.#host.stdout.rows || 24 };
  }

  #paint(): void {
    if (!this.#active || this.#thaw) return;
    const lines = Array.from({ length: this.size.get().height }, (_, row) => this.#frame[row] ?? '');
    const changes = lines.map((line, row) => (line === this.#shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`));
    this.#shown = lines;
    if (changes.some(Boolean)) this.#host.stdout.write(BEGIN_UPDATE + changes.join('') + END_UPDATE);
  }
}
