import { EventEmitter } from 'node:events';

/** Ink sets the modes of its stdin as its inputs come and go; the real terminal keeps its own. */
function ignoreMode(_mode: never): void {}

/** Carries only what a component hands on to one of Ink's own inputs. */
export class InkInput {
  #unread: string | null = null;

  /** The stdin that Ink is given: as much of a terminal's as it uses. */
  readonly stream = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: (): string | null => this.#take(),
    setEncoding: ignoreMode,
    setRawMode: ignoreMode,
    ref: ignoreMode,
    unref: ignoreMode,
  }) as NodeJS.ReadStream;

  send(bytes: string): void {
    this.#unread = bytes;
    this.stream.emit('readable');
  }

  #take(): string | null {
    const bytes = this.#unread;
    this.#unread = null;
    return bytes;
  }
}
