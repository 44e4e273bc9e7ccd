import type { Font } from 'fontkit';
import { printable } from '../../src/domain/plain-text.ts';
import { pdfProblemText } from '../../src/i18n/documents/pdf.ts';
import type { Text } from '../../src/i18n/text.ts';

const MAX_LISTED = 10;

/** The words as `font` can draw them. What it lacks is replaced by a visible mark and added to `missing`. */
export function drawable(words: string, font: Font, missing: Set<string>): string {
  const has = (character: string): boolean => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  return printable(words)
    .normalize('NFC')
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/[^\n]/gu, (character) => {
      if (has(character)) return character;
      if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return '';
      if (/\s/.test(character)) return ' ';
      missing.add(character);
      return ['\ufffd', '?'].find(has) ?? ' ';
    });
}

export function missingCharactersWarning(missing: ReadonlySet<string>): Text {
  const listed = [...missing]
    .slice(0, MAX_LISTED)
    .map((character) => `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`)
    .join(', ');
  const count = missing.size - MAX_LISTED;
  return pdfProblemText.missingCharacters({
    characters: count > 0 ? pdfProblemText.andMore({ listed, count }) : listed,
  });
}
