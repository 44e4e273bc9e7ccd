import { createRequire } from 'node:module';
import type { Font, GlyphRun } from 'fontkit';
import { limits } from '../../src/domain/limits.ts';
import { sumOf } from '../../src/domain/money.ts';
import { pdfProblemText } from '../../src/i18n/documents/pdf.ts';
import type { Text } from '../../src/i18n/text.ts';
import { excessOf, type FontFile, findFontFile, readFont } from './font-file.ts';

export interface Fonts {
  readonly regular: Font;
  readonly bold: Font;
  readonly warnings: readonly Text[];
}

const MAX_FONTS = 8;
const MAX_KEPT_BYTES = 2 * limits.fontBytes;
const MAX_SHAPED_WORDS = 10_000;
/** A longer word is unlikely to come again, and takes much room. */
const MAX_SHAPED_LETTERS = 24;

/** Parsing a font costs more than drawing a whole document with it. The one that was used last comes last. */
const parsed = new Map<string, FontFile & { readonly font: Font }>();

let builtInFonts: Fonts | undefined;

/** The company's font serves for both weights. One that is past the limit is not read, and stops no document. */
export function loadFonts(path: string | null): Fonts {
  if (!path) {
    builtInFonts ??= {
      regular: builtIn('DejaVuSansCondensed'),
      bold: builtIn('DejaVuSansCondensed-Bold'),
      warnings: [],
    };
    return builtInFonts;
  }
  const file = findFontFile(path);
  const reason = excessOf(file);
  if (reason) return { ...loadFonts(null), warnings: [pdfProblemText.fontReplaced({ reason })] };
  const font = once(file);
  return { regular: font, bold: font, warnings: [] };
}

function builtIn(name: string): Font {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
  return withShapedWords(readFont(findFontFile(path)));
}

function once(file: FontFile): Font {
  const kept = parsed.get(file.path);
  parsed.delete(file.path);
  const isCurrent = kept?.size === file.size && kept.mtimeMs === file.mtimeMs;
  const font = isCurrent ? kept.font : withShapedWords(readFont(file));
  parsed.set(file.path, { ...file, font });
  let bytes = sumOf([...parsed.values()], 'size');
  for (const { path, size } of parsed.values()) {
    if (parsed.size <= MAX_FONTS && bytes <= MAX_KEPT_BYTES) break;
    parsed.delete(path);
    bytes -= size;
  }
  return font;
}

/** pdfkit remembers how a word is shaped for one document only, and the next document has mostly the same words. */
function withShapedWords(font: Font): Font {
  const runs = new Map<string, GlyphRun>();
  const shape = font.layout.bind(font);
  font.layout = (word: string): GlyphRun => {
    if (runs.size >= MAX_SHAPED_WORDS) runs.clear();
    const run = runs.get(word) ?? shape(word);
    if (word.length <= MAX_SHAPED_LETTERS) runs.set(word, run);
    // pdfkit scales the positions in place, so each document needs its own.
    const positions = run.positions.map(({ xAdvance, yAdvance, xOffset, yOffset }) => ({
      xAdvance,
      yAdvance,
      xOffset,
      yOffset,
    }));
    return Object.assign(Object.create(Object.getPrototypeOf(run)), run, { positions });
  };
  return font;
}
