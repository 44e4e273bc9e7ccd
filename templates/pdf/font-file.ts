import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { limits, MiB } from '../../src/domain/limits.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { type Problem, refused } from '../../src/domain/problem.ts';
import { pdfProblemText } from '../../src/i18n/documents/pdf.ts';
import type { Text } from '../../src/i18n/text.ts';

export interface FontFile {
  readonly path: string;
  readonly size: number;
  readonly mtimeMs: number;
}

function badFont(path: string, cause?: unknown): Problem {
  const isUnreadable = cause instanceof Error && 'syscall' in cause;
  const explain = isUnreadable ? pdfProblemText.unreadableFont : pdfProblemText.notAFont;
  return refused('bad-font', explain({ path: oneLine(path) }));
}

/** Opens nothing: a device or a pipe may act, or wait, as soon as it is opened. */
export function findFontFile(path: string): FontFile {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new TypeError('Not a file');
    return { path, size: stats.size, mtimeMs: stats.mtimeMs };
  } catch (error) {
    throw badFont(path, error);
  }
}

/** Why the file is not to be read, if it is past the limit. */
export function excessOf({ path, size }: FontFile): Text | undefined {
  if (size <= limits.fontBytes) return undefined;
  return pdfProblemText.fontTooLarge({ path: oneLine(path), megabytes: limits.fontBytes / MiB });
}

/** Never waits, and reads no more than the size that was checked, whatever the path has become since. */
function bytesOf({ path, size }: FontFile): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.alloc(size);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, size, 0));
  } finally {
    closeSync(descriptor);
  }
}

export function readFont(file: FontFile): Font {
  try {
    const opened = create(bytesOf(file));
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    if (!font) throw new TypeError('Empty font collection');
    // Tables are read on first use, so a damaged file only shows once something has been set and embedded.
    const subset = font.createSubset();
    for (const glyph of font.glyphsForString('0Az')) subset.includeGlyph(glyph);
    subset.encode();
    return font;
  } catch (error) {
    throw badFont(file.path, error);
  }
}
