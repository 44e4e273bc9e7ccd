import { printable } from '../../../src/domain/plain-text.ts';

export interface Key {
  /** The character itself, or `enter`, `space`, `shift+tab`, `ctrl+s`, `paste` and so on. */
  readonly name: string;
  /** What it types; empty for a key that types nothing. */
  readonly text: string;
  readonly bytes: string;
}

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

const controlNames: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  '\b': 'backspace',
};

/** By what follows `ESC [` or `ESC O`, less any modifier. */
const sequenceNames: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  P: 'f1',
  Z: 'shift+tab',
  '1~': 'home',
  '3~': 'delete',
  '4~': 'end',
  '5~': 'pageup',
  '6~': 'pagedown',
  '7~': 'home',
  '8~': 'end',
  '11~': 'f1',
};

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: keys arrive as escape sequences.
const oneKey = /^(?:\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[A-Z]|\r\n|[\s\S])/u;
const unfinishedSequence = /^\x1b\[[0-?]*$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: keys arrive as escape sequences.

function keyOf(bytes: string): Key {
  const control = controlNames[bytes];
  if (control) return { name: control, text: '', bytes };
  if (bytes.startsWith('\x1b')) {
    const bare = bytes.slice(2).replace(/^1;\d+(?=[A-Z])|;\d+/, '');
    return { name: sequenceNames[bare] ?? 'unknown', text: '', bytes };
  }
  if (/\p{Cc}/u.test(bytes)) return { name: `ctrl+${String.fromCharCode(bytes.charCodeAt(0) + 96)}`, text: '', bytes };
  return { name: bytes === ' ' ? 'space' : bytes, text: bytes, bytes };
}

/** Splits what a terminal sends into keys, however it is cut into chunks. A paste is one key. */
export class KeyReader {
  #unread = '';

  read(chunk: string): Key[] {
    this.#unread += chunk;
    const keys: Key[] = [];
    for (let key = this.#next(); key; key = this.#next()) {
      this.#unread = this.#unread.slice(key.bytes.length);
      keys.push(key);
    }
    return keys;
  }

  #next(): Key | undefined {
    const unread = this.#unread;
    if (unread.startsWith(PASTE_START)) {
      const end = unread.indexOf(PASTE_END);
      if (end < 0) return undefined;
      const text = printable(unread.slice(PASTE_START.length, end));
      return { name: 'paste', text, bytes: unread.slice(0, end + PASTE_END.length) };
    }
    const bytes = unfinishedSequence.test(unread) ? undefined : oneKey.exec(unread)?.[0];
    return bytes === undefined ? undefined : keyOf(bytes);
  }
}
