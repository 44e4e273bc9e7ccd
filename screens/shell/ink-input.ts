import { EventEmitter } from 'node:events';

/** The stdin that Ink is given. It carries only what a component hands on to one of Ink's own inputs. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  #unread: string | null = null;

  send(bytes: string): void {
    this.#unread = bytes;
    this.emit('readable');
  }

  read(): string | null {
    const bytes = this.#unread;
    this.#unread = null;
    return bytes;
  }

  // Ink sets these modes as its inputs come and go; the real terminal keeps its own.
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
