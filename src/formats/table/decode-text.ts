import { tableFileText } from '../../i18n/files/tables.ts';
import { bytesToText, type DecodedText } from '../bytes-to-text.ts';
import { unreadableFile } from '../unreadable-file.ts';
import { checkLineCount } from './file-limits.ts';

const START_CHARACTERS = 4096;

function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\u001a') end -= 1;
  return text.slice(0, end);
}

/** The text of a file to import, with no byte order mark left and `\n` for every line break. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const decoded = bytesToText(bytes);
  const text = withoutPadding(decoded.text);
  if (text.startsWith('%PDF') || text.slice(0, START_CHARACTERS).includes('\0')) {
    throw unreadableFile(tableFileText.notText);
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
