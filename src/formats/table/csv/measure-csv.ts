const QUOTE = 0x22;
const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;

/** `start` is past any blanks and opening quote. */
type FieldVisitor = (start: number, end: number, endsRow: boolean) => void;

function pastBlanks(text: string, from: number, end: number): number {
  let at = from;
  for (; at < end; at += 1) {
    const code = text.charCodeAt(at);
    if (code !== SPACE && ((code > SPACE && code < NO_BREAK_SPACE) || text.charAt(at).trim() !== '')) break;
  }
  return at;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at !== -1 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
  return at;
}

/**
 * Says where each field of a text is, up to a quote that is never closed, and builds nothing. The parser takes seconds
 * over the largest file, where one that is past a limit must be refused at once.
 */
export function measureFields(text: string, separator: string, visit: FieldVisitor): void {
  const separatorCode = separator.charCodeAt(0);
  let separatorAt = -1;
  let lineEnd = -1;
  const next = (mark: string, from: number): number => {
    const found = text.indexOf(mark, from);
    return found === -1 ? text.length : found;
  };
  const fieldEnd = (from: number): number => {
    if (lineEnd < from) lineEnd = next('\n', from);
    if (separatorAt < from) separatorAt = text.charCodeAt(from) === separatorCode ? from : next(separator, from);
    return Math.min(separatorAt, lineEnd);
  };
  for (let from = 0; from <= text.length; ) {
    let end = fieldEnd(from);
    const start = pastBlanks(text, from, end);
    if (start === end || text.charCodeAt(start) !== QUOTE) visit(start, end, end === lineEnd);
    else {
      const closing = closingQuote(text, start);
      if (closing === -1) return;
      end = fieldEnd(closing + 1);
      visit(start + 1, pastBlanks(text, closing + 1, end) < end ? end : closing, end === lineEnd);
    }
    from = end + 1;
  }
}
