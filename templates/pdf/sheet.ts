import { finished } from 'node:stream/promises';
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { checkLinesText } from '../../src/domain/documents/lines-text.ts';
import type { Stationery } from '../../src/domain/documents/printed.ts';
import { sum } from '../../src/domain/money.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { pdfText } from '../../src/i18n/documents/pdf.ts';
import { isLanguage, type Text, type Translate, translator } from '../../src/i18n/text.ts';
import { drawable, missingCharactersWarning } from './characters.ts';
import { type Fonts, loadFonts } from './fonts.ts';
import { colors, lineHeight, page, type Style, styles } from './theme.ts';
import { wrap } from './wrap.ts';

export interface RenderedPdf {
  readonly bytes: Uint8Array;
  readonly warnings: Text[];
}

/** A stretch of the page's width that text is set in. */
export interface Span {
  readonly x: number;
  readonly width: number;
  readonly align?: 'left' | 'center' | 'right';
}

export interface SheetOptions {
  readonly title: string;
  readonly author: string;
  /** Printed at the foot of every page. */
  readonly smallPrint: string;
  readonly stationery: Stationery;
  /** The texts of its table, which are refused if there is too much of them. */
  readonly lines: readonly string[];
  /** PDF/A-3b. */
  readonly archival?: boolean;
}

export const fullWidth: Span = { x: page.left, width: page.innerWidth };

const MAX_FOOTER_LINES = 12;
/** pdfkit keeps every word that it has set, at about a kilobyte a letter. */
const MAX_CACHED_CHARACTERS = 50_000;

/** A document being drawn from top to bottom: `y` is where the next block goes. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly t: Translate;
  readonly options: SheetOptions;
  readonly warnings: Text[] = [];
  /** The lowest that a block may reach, above the footer. */
  readonly bottom: number;
  y: number = page.top;
  private readonly fonts: Fonts;
  private readonly footer: readonly string[];
  private readonly missing = new Set<string>();

  constructor(options: SheetOptions) {
    const { language, font } = options.stationery;
    checkLinesText(options.lines);
    const characters = sum(options.lines.map((words) => words.length));
    this.options = options;
    this.t = translator(language);
    this.fonts = loadFonts(font);
    this.pdf = new PDFDocument({
      size: 'A4',
      margin: 0,
      bufferPages: true,
      // No default font: pdfkit would load Helvetica's metrics for nothing.
      font: '',
      fontLayoutCache: characters <= MAX_CACHED_CHARACTERS,
      pdfVersion: '1.7',
      lang: isLanguage(language) ? language : 'en',
      displayTitle: true,
      info: { Title: oneLine(options.title), Author: oneLine(options.author), Creator: 'Comptoir' },
      ...(options.archival && { subset: 'PDF/A-3b' }),
    });
    this.footer = this.wrap(options.smallPrint, page.innerWidth, styles.small).slice(0, MAX_FOOTER_LINES);
    this.bottom = this.footerTop() - 16;
  }

  widthOf(words: string, style: Style): number {
    return this.use(style).widthOfString(this.drawable(words, style));
  }

  wrap(words: string, width: number, style: Style): string[] {
    const pdf = this.use(style);
    return wrap(this.drawable(words, style), width, (part) => pdf.widthOfString(part));
  }

  /** One line, set smaller if it would not fit: a figure is never cut or wrapped. */
  write(words: string, span: Span, y: number, style: Style): void {
    const line = this.drawable(words, style).replaceAll('\n', ' ');
    if (!line) return;
    const natural = this.use(style).widthOfString(line);
    const scale = Math.min(1, span.width / natural);
    const slack = span.width - natural * scale;
    const x = span.x + { left: 0, center: slack / 2, right: slack }[span.align ?? 'left'];
    this.pdf.fontSize(style.size * scale).fillColor(style.color);
    this.pdf.text(line, x, y + style.size * 1.05, { lineBreak: false, baseline: 'alphabetic' });
  }

  /** Wrapped text at a fixed place. Returns where it ends. */
  block(words: string, span: Span, y: number, style: Style): number {
    const lines = this.wrap(words, span.width, style);
    for (const [index, line] of lines.entries()) this.write(line, span, y + index * lineHeight(style), style);
    return y + lines.length * lineHeight(style);
  }

  /** Wrapped text at `y`, which runs on over as many pages as it takes. */
  flow(words: string, style: Style): void {
    for (const line of this.wrap(words, page.innerWidth, style)) {
      this.reserve(lineHeight(style));
      this.write(line, fullWidth, this.y, style);
      this.y += lineHeight(style);
    }
  }

  fill(span: Span, y: number, height: number, color: string): void {
    this.pdf.rect(span.x, y, span.width, height).fill(color);
  }

  rule(span: Span, y: number, color: string = colors.rule, thickness = 0.5): void {
    this.fill(span, y - thickness / 2, thickness, color);
  }

  /** Turns the page unless `height` still fits on this one, and says whether it did. */
  reserve(height: number): boolean {
    if (this.y + height <= this.bottom || this.y === page.top) return false;
    this.pdf.addPage();
    this.y = page.top;
    return true;
  }

  onEveryPage(draw: (number: number, pages: number) => void): void {
    const pages = this.pdf.bufferedPageRange().count;
    for (let index = 0; index < pages; index += 1) {
      this.pdf.switchToPage(index);
      draw(index + 1, pages);
    }
  }

  async finish(): Promise<RenderedPdf> {
    this.onEveryPage((number, pages) => this.drawFooter(number, pages));
    this.pdf.end();
    const chunks: Buffer[] = [];
    await finished(this.pdf.on('data', (chunk: Buffer) => chunks.push(chunk)));
    const lacking = this.missing.size > 0 ? [missingCharactersWarning(this.missing)] : [];
    return { bytes: Buffer.concat(chunks), warnings: [...this.fonts.warnings, ...this.warnings, ...lacking] };
  }

  private footerTop(): number {
    return page.footerEnd - (this.footer.length + 1) * lineHeight(styles.small);
  }

  private drawFooter(number: number, pages: number): void {
    const top = this.footerTop();
    const folio = `${this.options.title} · ${this.t(pdfText.page({ page: number, pages }))}`;
    this.rule(fullWidth, top - 6);
    for (const [index, line] of [...this.footer, folio].entries()) {
      this.write(line, { ...fullWidth, align: 'center' }, top + index * lineHeight(styles.small), styles.small);
    }
  }

  private fontOf(style: Style): Font {
    return style.bold ? this.fonts.bold : this.fonts.regular;
  }

  private drawable(words: string, style: Style): string {
    return drawable(words, this.fontOf(style), this.missing);
  }

  private use(style: Style): PDFKit.PDFDocument {
    // pdfkit takes a parsed font, which its type declarations do not know.
    return this.pdf.font(this.fontOf(style) as unknown as Uint8Array, style.size);
  }
}
