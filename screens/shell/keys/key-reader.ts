import { printable } from '../../../src/domain/plain-text.ts';

export interface Key {
  /** The character itself, or `enter`, `space`, `shift+tab`, `ctrl+s`, `paste` and so on. */
  readonly name: string;
  /** What it types; empty for a key that types nothing. */
  readonly text: string;
  readonly bytes: string;
  /** Of a `click`, from 0. */
  readonly at?: Point;
}

export interface Point {
  readonly column: number;
  readonly row: number;
}

const UNKNOWN = 'unknown';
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

/** By what follows `ESC`. The last two are rxvt's. */
const wordKeys: Readonly<Record<string, string>> = {
  '\x7f': 'word-backspace',
  '\b': 'word-backspace',
  b: 'word-left',
  f: 'word-right',
  '[1;5D': 'word-left',
  '[1;5C': 'word-right',
  Od: 'word-left',
  Oc: 'word-right',
};

/** By the button's number in an SGR report. */
const mouseNames: Readonly<Record<string, string>> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };

const ALT_BIT = 2;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: keys arrive as escape sequences.
const oneKey = /^(?:\x1b{1,2}(?:\[[0-?]*[ -/]*[@-~]|O[A-Za-d])|\x1b[^\x1b]|\r\n|[\s\S])/u;
const unfinishedSequence = /^\x1b\[[0-?]*$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: keys arrive as escape sequences.

/** A terminal sends Alt as `ESC` before the key in the same write, or as a modifier within a sequence. */
function sequenceName(rest: string): string | undefined {
  const modifiers = Number(/;(\d+)/.exec(rest)?.[1] ?? 1) - 1;
  if (wordKeys[rest] || !/^[[O]./.test(rest) || modifiers & ALT_BIT) return wordKeys[rest];
  return sequenceNames[rest.slice(1).replace(/^1;\d+(?=[A-Z])|;\d+/, '')];
}

function escapedKey(bytes: string): Key {
  const [, button, column, row] = /^\[<(\d+);(\d+);(\d+)M$/.exec(bytes.slice(1)) ?? [];
  if (!button) return { name: sequenceName(bytes.slice(1)) ?? UNKNOWN, text: '', bytes };
  return {
    name: mouseNames[button] ?? UNKNOWN,
    text: '',
    bytes,
    at: { column: Number(column) - 1, row: Number(row) - 1 },
  };
}

function keyOf(bytes: string): Key {
  const control = controlNames[bytes];
  if (control) return { name: control, text: '', bytes };
  if (bytes.startsWith('\x1b')) return escapedKey(bytes);
  if (/\p{Cc}/u.test(bytes)) return { name: `ctrl+${String.fromCharCode(bytes.charCodeAt(0) + 96)}`, text: '', bytes };
  return { name: bytes === ' ' ? 'space' : bytes, text: bytes, bytes };
}

/** The key that these bytes are, for the console to press itself. */
export function keyFor(bytes: '\r' | '\x7f' | '\x1b[C' | '\x1b[D'): Key {
  return keyOf(bytes);
}

/** Splits what a terminal sends into keys, however it is cut into chunks. A paste is one key, and one that means nothing is none. */
export class KeyReader {
  #unread = '';

  read(chunk: string): Key[] {
    this.#unread += chunk;
    const keys: Key[] = [];
    for (let key = this.#next(); key; key = this.#next()) {
      this.#unread = this.#unread.slice(key.bytes.length);
      if (key.name !== UNKNOWN) keys.push(key);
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
