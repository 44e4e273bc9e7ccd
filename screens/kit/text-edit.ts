import { oneLine } from '../../src/domain/plain-text.ts';
import type { Key } from '../shell/keys/key-reader.ts';
import type { Theme } from '../shell/theme.ts';
import { graphemes, widthOf } from './text-layout.ts';

/** Text on either side of the caret. */
export interface Edit {
  readonly before: string;
  readonly after: string;
  /** All of it is selected, so that typing replaces it. */
  readonly isSelected?: boolean;
}

export function editOf(words: string, isSelected = false): Edit {
  return { before: words, after: '', isSelected: isSelected && words !== '' };
}

const wordBefore = /(?:[\p{L}\p{M}\p{N}]+|^)[^\p{L}\p{M}\p{N}]*$/u;
const wordAfter = /^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u;

/** A longer word takes a second key, which keeps the search for its start short. */
const LONGEST_WORD = 200;

/** The word that a word key passes over, with what parts it from the caret. */
export function wordBeside({ before, after }: Edit, side: 'left' | 'right'): string {
  const near =
    side === 'left'
      ? graphemes(before.slice(-LONGEST_WORD - 2))
          .slice(-LONGEST_WORD)
          .join('')
      : after;
  return (side === 'left' ? wordBefore : wordAfter).exec(near)?.[0] ?? '';
}

/** The text after a key, or undefined when that key edits nothing. */
export function applyKey(edit: Edit, key: Key, isMultiline = false): Edit | undefined {
  const replaces = edit.isSelected && (key.text !== '' || ['backspace', 'word-backspace', 'delete'].includes(key.name));
  const { before, after } = replaces ? editOf('') : edit;
  if (key.name === 'paste') return { before: before + (isMultiline ? key.text : oneLine(key.text).trim()), after };
  if (key.text !== '') return { before: before + key.text, after };
  const isByWord = key.name.startsWith('word-');
  const previous = isByWord ? wordBeside({ before, after }, 'left') : (graphemes(before.slice(-32)).at(-1) ?? '');
  const next = isByWord ? wordBeside({ before, after }, 'right') : (graphemes(after.slice(0, 32))[0] ?? '');
  const shortened = before.slice(0, before.length - previous.length);
  switch (key.name.replace('word-', '')) {
    case 'backspace':
      return { before: shortened, after };
    case 'delete':
      return { before, after: after.slice(next.length) };
    case 'left':
      return { before: shortened, after: previous + after };
    case 'right':
      return { before: before + next, after: after.slice(next.length) };
    case 'home':
    case 'ctrl+a':
      return { before: '', after: before + after };
    case 'end':
      return editOf(before + after);
    case 'ctrl+u':
      return editOf('');
    case 'ctrl+w':
      return { before: before.replace(/[^\s/]*[\s/]*$/, ''), after };
    default:
      return undefined;
  }
}

/** The text with its caret, in lines of `width`, and which of them holds the caret. */
export function drawEdit(edit: Edit, width: number, theme: Theme): { lines: string[]; caretRow: number } {
  const before = graphemes(edit.before);
  const characters = [...before, ...graphemes(edit.after), '\n'];
  const lines = [''];
  let caretRow = 0;
  let used = 0;
  for (const [index, character] of characters.entries()) {
    const shown = character === '\n' || character === '\t' ? ' ' : character;
    if (used + widthOf(shown) > width || characters[index - 1] === '\n') {
      lines.push('');
      used = 0;
    }
    if (index === before.length) caretRow = lines.length - 1;
    const isLit = edit.isSelected ? index < before.length : index === before.length;
    lines[lines.length - 1] += isLit ? theme.selected(shown) : shown;
    used += widthOf(shown);
  }
  return { lines, caretRow };
}
