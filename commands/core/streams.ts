const DEFAULT_COLUMNS = 80;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\u001b[K';

export interface Terminal {
  readonly columns: number;
  readonly colors: boolean;
}

/** Data goes to stdout and everything else to stderr, where a line of progress gives way to both. */
export class Streams {
  #written: Promise<void> = Promise.resolve();
  #failure: NodeJS.ErrnoException | undefined;
  #progressDrawnAt: number | undefined;
  #isInputTaken = false;

  constructor() {
    // Each write's callback gets the error; without a listener Node would also throw it.
    process.stdout.on('error', () => undefined);
  }

  /** Undefined when stdout is a pipe or a file. */
  get terminal(): Terminal | undefined {
    const { stdout, env } = process;
    if (!stdout.isTTY) return undefined;
    return { columns: stdout.columns || DEFAULT_COLUMNS, colors: !env.NO_COLOR && env.TERM !== 'dumb' };
  }

  /** Whether someone is there to answer a question. */
  get isInteractive(): boolean {
    return Boolean(process.stdin.isTTY && process.stderr.isTTY);
  }

  /** The reader has gone. Writes to the books still finish; only output is dropped. */
  get isClosed(): boolean {
    return this.#failure !== undefined;
  }

  write(data: string | Uint8Array): void {
    if (this.#failure) return;
    this.clearProgress();
    this.#written = new Promise((resolve) => {
      process.stdout.write(data, (error) => {
        this.#failure ??= error ?? undefined;
        resolve();
      });
    });
  }

  /** Waits for the reader, which keeps memory flat. A closed pipe is no failure; a full disk is. */
  async flush(): Promise<void> {
    await this.#written;
    if (this.#failure && this.#failure.code !== 'EPIPE') throw this.#failure;
  }

  note(line: string): void {
    this.clearProgress();
    if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
    process.stderr.write(`${line}\n`);
  }

  progress(line: string): void {
    const now = Date.now();
    if (!process.stderr.isTTY || now - (this.#progressDrawnAt ?? 0) < REDRAW_MS) return;
    this.#progressDrawnAt = now;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || DEFAULT_COLUMNS) - 1));
  }

  clearProgress(): void {
    if (this.#progressDrawnAt !== undefined) process.stderr.write(CLEAR_LINE);
    this.#progressDrawnAt = undefined;
  }

  /** All of stdin, or undefined if something else has already read it. */
  async readInput(): Promise<string | undefined> {
    if (this.#isInputTaken) return undefined;
    this.#isInputTaken = true;
    const chunks: Buffer[] = [];
    for await (const chunk of process.stdin) chunks.push(chunk);
    return new TextDecoder().decode(Buffer.concat(chunks));
  }
}
