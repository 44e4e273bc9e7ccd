import { tableFileText } from '../../i18n/files/tables.ts';
import type { DecodedText } from '../bytes-to-text.ts';
import { unreadableFile } from '../unreadable-file.ts';
import { csvSheets } from './csv/read-csv.ts';
import { decodeText } from './decode-text.ts';
import { checkFileSize } from './file-limits.ts';
import type { Sheet } from './sheet.ts';
import { xlsxSheets } from './xlsx/read-xlsx.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** A file's text, or the bytes of a workbook. */
export type Content = DecodedText | Uint8Array;

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP);
}

/** Tells a file by its bytes, never by its name. */
export function contentOf(bytes: Uint8Array): Content {
  checkFileSize(bytes);
  if (startsWith(bytes, OLD_OFFICE)) throw unreadableFile(tableFileText.oldWorkbook);
  return isZip(bytes) ? bytes : decodeText(bytes);
}

export async function sheetsOf(content: Content): Promise<Sheet[]> {
  return 'text' in content ? csvSheets(content) : xlsxSheets(content);
}
