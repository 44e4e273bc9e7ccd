import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What spreadsheets, banks and editors write here. With more to choose from, short Windows-1252 files are misread. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/**
 * The detector misjudges both ends of a file. It takes a first word such as `BMCE` for the signature of an image, and a
 * last byte such as the `à` of Windows-1252 for UTF-8 that was cut short. Two bytes are added, to keep UTF-16 whole.
 */
function evidenceOf(file: Buffer): Buffer {
  const [firstWord = ''] = /^[a-z]{2,}/i.exec(file.toString('latin1', 0, 64)) ?? [];
  return Buffer.concat([file.subarray(firstWord.length), Buffer.from('\n\n')]);
}

export interface DecodedText {
  readonly text: string;
  /** False for Windows-1252, which is only what is left when the bytes are nothing else. */
  readonly isUnicode: boolean;
}

/** The text of a file that someone saved, less its byte order mark. */
export function bytesToText(bytes: Uint8Array): DecodedText {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const evidence = evidenceOf(file);
  const encoding = chardet.detect(evidence, { includeEncodings, maxBytes: evidence.length }).encoding ?? 'cp1252';
  return { text: iconv.decode(file, encoding), isUnicode: /^utf/i.test(encoding) };
}
