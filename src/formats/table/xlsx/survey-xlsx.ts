import { MiB } from '../../../domain/limits.ts';
import { checkCellLength, checkStringCount, fileLimits, Tally } from '../file-limits.ts';
import { columnOf } from './cells.ts';
import { C, COLON, EQUALS, I, QUOTE, R, S, SLASH, SPACE, T, TAG_END, TAG_START, V, W, ZERO } from './xml-bytes.ts';

// These loops see up to 200 MB, so they stop only at `<`, `=` and `>`, which are neighbours, and build no string.

/** Whether the name of a closing tag, less any prefix, starts here. */
function startsName(xml: Buffer, at: number): boolean {
  return xml[at - 1] === SLASH || xml[at - 1] === COLON;
}

function checkLength(xml: Buffer, start: number, end: number): void {
  checkCellLength(xml.toString('utf8', start, end).replace(/&#?\w+;|_x\w{4}_/g, ' ').length);
}

function sharedLengths(xml: Buffer): Uint32Array {
  const tally = new Tally();
  const lengths = new Uint32Array(fileLimits.strings + 1);
  let count = 0;
  let textStart = 0;
  let tagStart = 0;
  for (let at = 0, size = xml.length; at < size; at += 1) {
    const byte = xml[at];
    if (byte === TAG_START) tagStart = at;
    if (byte !== TAG_END) continue;
    const last = xml[at - 1];
    if (last === T && xml[tagStart + 1] === SLASH && startsName(xml, at - 1)) {
      const length = tagStart - textStart;
      tally.addText(length);
      if (length > fileLimits.cellCharacters) checkLength(xml, textStart, tagStart);
      lengths[count] = (lengths[count] ?? 0) + length;
    } else if (last === I ? xml[tagStart + 1] === SLASH : last === SLASH && xml[at - 2] === I && xml[at - 3] === S) {
      count += 1;
      checkStringCount(count);
    }
    textStart = at + 1;
  }
  return lengths;
}

function numberBetween(xml: Buffer, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at += 1) value = value * 10 + (xml[at] ?? ZERO) - ZERO;
  return value;
}

/** How far a row goes, by the reference of its last filled cell if that has one. */
function widthOf(xml: Buffer, referenceAt: number, filled: number): number {
  const reference = referenceAt > 0 ? xml.toString('latin1', referenceAt, referenceAt + 3) : '';
  return Math.max(filled, /^[A-Z]/.test(reference) ? columnOf(reference) + 1 : 0);
}

function surveyRows(xml: Buffer, shared: Uint32Array, tally: Tally): void {
  let textStart = 0;
  let tagStart = 0;
  let referenceAt = 0;
  let filledReferenceAt = 0;
  let filled = 0;
  let isFilled = false;
  let isShared = false;
  for (let at = 0, size = xml.length; at < size; at += 1) {
    const byte = xml[at] ?? 0;
    if ((byte - TAG_START) >>> 0 > TAG_END - TAG_START) continue;
    const last = xml[at - 1];
    if (byte === TAG_START) tagStart = at;
    else if (byte === EQUALS) {
      if (tagStart < textStart || xml[at - 2] !== SPACE) continue;
      if (last === R) referenceAt = at + 2;
      else if (last === T) isShared = xml[at + 2] === S && xml[at + 3] === QUOTE;
    } else {
      if (last === SLASH) isShared = false;
      else if (xml[tagStart + 1] === SLASH) {
        const length = tagStart - textStart;
        if ((last === V || last === T) && length > 0 && startsName(xml, at - 1)) {
          tally.addText(isShared ? (shared[numberBetween(xml, textStart, tagStart)] ?? 0) : length);
          if (length > fileLimits.cellCharacters) checkLength(xml, textStart, tagStart);
          isFilled = true;
        } else if (last === C) {
          if (isFilled) filled += 1;
          if (isFilled) filledReferenceAt = referenceAt;
          isFilled = false;
          isShared = false;
        } else if (last === W && filled > 0) {
          tally.addRow(widthOf(xml, filledReferenceAt, filled));
          filled = 0;
        }
      }
      textStart = at + 1;
    }
  }
}

/** Whole rows, some at a time, less the stretches that have no value: a search passes those far quicker than a loop. */
function* filledPiecesOf(sheet: Buffer): Generator<Buffer> {
  for (let start = 0, end = 0; start < sheet.length; start = end) {
    const rowEnd = sheet.indexOf('row>', start + MiB / 16);
    end = rowEnd === -1 ? sheet.length : rowEnd + 'row>'.length;
    const piece = sheet.subarray(start, end);
    if (piece.includes('v>') || piece.includes('is>')) yield piece;
  }
}

/** Refuses a workbook that is past a limit by scanning its XML, which is many times quicker than parsing it. */
export function surveyXlsx(sheets: readonly Buffer[], strings: Buffer = Buffer.alloc(0)): void {
  const shared = sharedLengths(strings);
  const tally = new Tally();
  for (const sheet of sheets) {
    tally.startSheet();
    for (const rows of filledPiecesOf(sheet)) surveyRows(rows, shared, tally);
  }
}
