import { checkCellLength } from '../file-limits.ts';
import type { XmlElement } from './walk-xml.ts';
import { damagedWorkbook } from './zip-archive.ts';

/** From this length on, V8 keeps a piece of a string as a view of the whole. */
const SHORTEST_VIEW = 13;
const ESCAPE_CHARACTERS = '_x000D_'.length;

/** `A1` is in column 0 and `AA7` in column 26. */
export function columnOf(reference: string): number {
  const [letters] = /^[A-Z]{1,3}/.exec(reference) ?? [];
  if (!letters) throw damagedWorkbook();
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Phonetic hints are stored beside a cell's text, and are not part of it. */
export function isCellText(element: XmlElement, ancestors: readonly XmlElement[]): boolean {
  return element.name === 't' && ancestors.at(-1)?.name !== 'rPh';
}

/** A cell's text so far, with one more run. It is refused as soon as no escape can account for its length. */
export function withRun(stored: string, run: string): string {
  checkCellLength((stored.length + run.length) / ESCAPE_CHARACTERS);
  return stored + run;
}

/** A text that does not keep in memory the XML that it was cut from, or the digits that it was joined from. */
export function detached(text: string): string {
  return text.length < SHORTEST_VIEW ? text : Buffer.from(text).toString();
}

export function unescapeCellText(stored: string): string {
  const text = detached(stored)
    .replace(/_x([0-9a-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
    .trim();
  checkCellLength(text.length);
  return text;
}
