import { isAscii, isUtf8 } from 'node:buffer';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import { checkLineCount, countUpTo } from './file-limits.ts';

const SAMPLE_BYTES = 4096;
const PIECE_BYTES = 256;
const MOST_STRAYS = 4096;

/** Bytes 0x80 to 0x9f. Several releases of Node decode `windows-1252` as Latin-1, which loses `€` and `Œ`. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

export interface DecodedText {
  readonly text: string;
  /** False for Windows-1252, which is only what is left when the bytes are nothing else. */
  readonly isUnicode: boolean;
}

function fromWindows1252(bytes: Buffer): string {
  const wide = Buffer.allocUnsafe(2 * bytes.length);
  for (let at = 0; at < bytes.length; at += 1) {
    const byte = bytes[at] ?? 0;
    const code = byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte;
    wide[2 * at] = code;
    wide[2 * at + 1] = code >> 8;
  }
  return wide.toString('utf16le');
}

/** Without a byte order mark, UTF-16 shows in the zero that goes with each Latin letter. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** Each ends before an ASCII byte, so that no character is cut. */
function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    for (end = start + PIECE_BYTES; (bytes[end] ?? 0) >= 0x80; ) end += 1;
    yield bytes.subarray(start, end);
  }
}

/** Whether few characters are not UTF-8, and at least as many that are not ASCII are. */
function isMixed(bytes: Buffer): boolean {
  let [good, bad] = [0, 0];
  for (const piece of piecesOf(bytes)) {
    if (isAscii(piece) || (good >= MOST_STRAYS && isUtf8(piece))) continue;
    const lenient = piece.toString('utf8');
    good += countUpTo(MOST_STRAYS, /[^\p{ASCII}\ufffd]/gu, lenient);
    bad += countUpTo(MOST_STRAYS, /\ufffd/g, lenient);
    if (bad >= MOST_STRAYS) return false;
  }
  return good >= bad;
}

/** Two exports pasted into one file: each word keeps its own encoding. */
function fromMixed(piece: Buffer): string {
  if (isUtf8(piece)) return piece.toString('utf8');
  return piece.toString('latin1').replace(/[\u0080-\u00ff]+/g, (run) => {
    const runBytes = Buffer.from(run, 'latin1');
    return isUtf8(runBytes) ? runBytes.toString('utf8') : fromWindows1252(runBytes);
  });
}

function fromLegacy(bytes: Buffer): string {
  return isMixed(bytes) ? Array.from(piecesOf(bytes), fromMixed).join('') : fromWindows1252(bytes);
}

function decode(bytes: Buffer): DecodedText {
  const order = utf16Order(bytes);
  if (order) return { text: new TextDecoder(order).decode(bytes), isUnicode: true };
  return isUtf8(bytes)
    ? { text: bytes.toString('utf8'), isUnicode: true }
    : { text: fromLegacy(bytes), isUnicode: false };
}

function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\u001a') end -= 1;
  return text.slice(0, end);
}

/** UTF-8, UTF-16 or Windows-1252, with no byte order mark left and `\n` for every line break. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const decoded = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const text = withoutPadding(decoded.text);
  if (text.startsWith('%PDF') || text.slice(0, SAMPLE_BYTES).includes('\0')) {
    throw invalid(tableFileText.notText, 'unreadable-file');
  }
  checkLineCount(text, /\r\r\n|\r\n?|\n/g);
  return { ...decoded, text: text.replace(/\ufeff+/g, '').replace(/\r\r\n|\r\n?/g, '\n') };
}

/** The line, from 1, on which `offset` falls. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
