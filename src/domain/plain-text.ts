import { limits } from './limits.ts';

const ligatures: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', '’': "'" };

/** The two half-width signs become marks when they are normalised. */
const MARK_PILE = String.raw`[\p{M}\uff9e\uff9f]{${limits.marksPerLetter + 1}}`;
/** Every pile is such a run, which is far quicker to look for. */
const beyondLatin = new RegExp(String.raw`[\u0300-\uffff]{${limits.marksPerLetter + 1}}`);
/** Built on first use, as a Unicode class would slow every command's start. */
let markPile: RegExp | undefined;

/** Normalising sorts a letter's accents, in a time that grows with the square of their number. */
export function hasMarkPile(words: string): boolean {
  if (words.length <= limits.marksPerLetter || !beyondLatin.test(words)) return false;
  markPile ??= new RegExp(MARK_PILE, 'u');
  return markPile.test(words);
}

function foldAny(words: string): string {
  return (hasMarkPile(words) ? words.replace(new RegExp(MARK_PILE, 'gu'), '') : words)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[œæßøłđ’]/g, (letter) => ligatures[letter] ?? letter);
}

/** A Latin letter folds the same wherever it stands, and most texts have only a few that are not ASCII. */
const foldedLatin = new Map<string, string>();

function foldLatin(letter: string): string {
  if (!foldedLatin.has(letter)) foldedLatin.set(letter, foldAny(letter));
  return foldedLatin.get(letter) ?? letter;
}

/** Lower case and no accents: what searches and names are compared on, the same way on every database engine. */
export function fold(words: string): string {
  if (/^[ -~]*$/.test(words)) return words.toLowerCase();
  return /[\u0180-\uffff]/.test(words) ? foldAny(words) : words.replace(/[\u0080-\u017f]/g, foldLatin).toLowerCase();
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds.
const unprintable = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Stored text made safe to show: line breaks and tabs stay, and no escape sequence or direction override does. */
export function printable(words: string): string {
  return words.replace(/\r\n?/g, '\n').replace(unprintable, '\ufffd');
}

export function oneLine(words: string): string {
  return printable(words).replace(/[\n\t\u2028\u2029]+/g, ' ');
}

/** A name that stays in its folder, on every platform. */
export function safeFileName(name: string): string {
  return (
    oneLine(name)
      .replace(/[/\\:*?"<>|\ufffd]/g, '-')
      .replace(/^[. ]+/, '') || 'file'
  );
}

export function kebabCase(name: string): string {
  return name.replace(/_/g, '-').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
