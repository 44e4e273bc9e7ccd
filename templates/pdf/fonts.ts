import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font, type GlyphRun } from 'fontkit';
import { oneLine } from '../../src/domain/plain-text.ts';
import { type Problem, refused } from '../../src/domain/problem.ts';
import { pdfProblemText } from '../../src/i18n/pdf.ts';

export interface Fonts {
  readonly regular: Font;
  readonly bold: Font;
}

const MAX_FONTS = 8;
const MAX_SHAPED_WORDS = 10_000;

/** Parsing a font costs more than drawing a whole document with it. */
const parsed = new Map<string, Font>();

/** The company's font serves for both weights. */
export function loadFonts(path: string | null): Fonts {
  if (!path) return { regular: builtIn('DejaVuSansCondensed'), bold: builtIn('DejaVuSansCondensed-Bold') };
  const font = fromFile(path);
  return { regular: font, bold: font };
}

function builtIn(name: string): Font {
  return once(name, () =>
    parse(readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`))),
  );
}

function fromFile(path: string): Font {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new TypeError('Not a file');
    return once(`${path} ${file.size} ${file.mtimeMs}`, () => parse(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw unusableFont(path);
    throw refused('bad-font', pdfProblemText.unreadableFont({ path: oneLine(path) }));
  }
}

function unusableFont(path: string): Problem {
  return refused('bad-font', pdfProblemText.notAFont({ path: oneLine(path) }));
}

function once(key: string, load: () => Font): Font {
  const font = parsed.get(key) ?? load();
  if (!parsed.has(key) && parsed.size >= MAX_FONTS) parsed.clear();
  parsed.set(key, font);
  return font;
}

function parse(bytes: Uint8Array): Font {
  const opened = create(bytes);
  const font = 'fonts' in opened ? opened.fonts[0] : opened;
  if (!font) throw new TypeError('Empty font collection');
  // Tables are read on first use, so a damaged file only shows once something has been set and embedded.
  const subset = font.createSubset();
  for (const glyph of font.glyphsForString('0Az')) subset.includeGlyph(glyph);
  subset.encode();
  return withShapedWords(font);
}

/** pdfkit remembers how a word is shaped for one document only, and the next document has mostly the same words. */
function withShapedWords(font: Font): Font {
  const runs = new Map<string, GlyphRun>();
  const shape = font.layout.bind(font);
  font.layout = (word: string): GlyphRun => {
    if (runs.size >= MAX_SHAPED_WORDS) runs.clear();
    const run = runs.get(word) ?? shape(word);
    runs.set(word, run);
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
