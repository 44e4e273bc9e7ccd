import { Marked, type MarkedExtension } from 'marked';
import { markedTerminal, type TerminalRendererOptions } from 'marked-terminal';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../domain/plain-text.ts';

// Its published types say that this call answers a renderer.
declare module 'marked-terminal' {
  function markedTerminal(options: TerminalRendererOptions): MarkedExtension;
}

type Paint = (words: string) => string;

export interface MarkdownLook {
  readonly width: number;
  readonly strong: Paint;
  readonly muted: Paint;
  readonly accent: Paint;
}

const MIN_TEXT_WIDTH = 10;

const plain: Paint = (words) => words;

/**
 * Every style is the caller's. Left to itself the renderer would colour code by a palette of its own, and hide a
 * link's address in an escape sequence.
 */
function rendererFor({ width, strong, muted, accent }: MarkdownLook): Marked {
  const blockquote: Paint = (words) => words.replace(/^ {0,2}/gm, '│ ');
  const terminal = markedTerminal({
    strong,
    heading: strong,
    firstHeading: strong,
    em: accent,
    codespan: accent,
    blockquote,
    html: plain,
    listitem: plain,
    table: plain,
    paragraph: plain,
    del: (words: string) => muted(`~${words}~`),
    tableOptions: { style: { head: [], border: [] } },
    showSectionPrefix: false,
    emoji: false,
    tab: 2,
  });
  const link = (href: string, _title: unknown, words: string): string =>
    ['', href].includes(words.replaceAll('&amp;', '&')) ? accent(href) : `${words} (${accent(href)})`;
  const code = (source: string): string => `${source.replace(/^.*$/gm, (line) => `  ${accent(line)}`)}\n\n`;
  const hr = (): string => `${muted('─'.repeat(width))}\n\n`;
  return new Marked(terminal, { renderer: { link, image: link, code, hr } });
}

/** What does not fit goes on under the text of its first line, past any indent, quote bar and bullet. */
function wrapLine(line: string, width: number): string[] {
  const lead = (/^[ │]*(\* |\d+\. )?/.exec(line)?.[0] ?? '').slice(0, Math.max(width - MIN_TEXT_WIDTH, 0));
  const rows = wrapAnsi(line.slice(lead.length), width - lead.length, { hard: true, trim: false }).split('\n');
  return rows.map((row, index) => (index === 0 ? lead + row : lead.replace(/[^│]/g, ' ') + row.replace(/^ /, '')));
}

function render(source: string, look: MarkdownLook): string {
  try {
    return String(rendererFor(look).parse(source));
  } catch {
    // Quotes or lists nested thousands deep exhaust the stack. The message must still be readable.
    return source;
  }
}

/**
 * Styled lines no wider than `look.width`. The source is made printable first, and no numeric entity is decoded, so the
 * only escape sequences in them are those of `look`. This module is slow to load: import it when it is needed.
 */
export function markdownLines(source: string, look: MarkdownLook): string[] {
  return render(printable(source), look)
    .replaceAll('\t', '  ')
    .trimEnd()
    .split('\n')
    .flatMap((line) => wrapLine(line, look.width));
}
