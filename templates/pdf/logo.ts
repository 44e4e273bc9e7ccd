import { createHash } from 'node:crypto';
import PDFDocument from 'pdfkit';
import { limits } from '../../src/domain/limits.ts';
import { pdfProblemText } from '../../src/i18n/documents/pdf.ts';
import type { Text } from '../../src/i18n/text.ts';
import { flattenPng, pngSize } from './png.ts';

export interface Logo {
  readonly bytes: Buffer;
  readonly cmyk: boolean;
}

export interface Unprintable {
  readonly reason: Text;
}

interface Header {
  readonly width: number;
  readonly height: number;
  /** Of a JPEG. */
  readonly colorSpace?: string;
  readonly isPng?: boolean;
}

/** In points. */
export const logoBox = { width: 170, height: 52 } as const;

/** 600 dots an inch, which no printer needs more than. */
const PIXELS_PER_POINT = 600 / 72;
const MAX_LOGOS = 32;
const JPEG_SCAN = Buffer.from([0xff, 0xda]);
const JPEG_END = Buffer.from([0xff, 0xd9]);

const damaged: Unprintable = { reason: pdfProblemText.damagedLogo };

/** PNGs by content, the least recently used first: a batch prints the same logo on every document. */
const flattened = new Map<string, Logo | Unprintable>();

/** What cannot be printed is found out here, as pdfkit never ends a document that it failed in. */
export function readLogo(file: Uint8Array): Logo | Unprintable {
  const key = createHash('sha256').update(file).digest('base64');
  const known = flattened.get(key);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const logo = known ?? prepare(bytes);
  // A JPEG is never decoded, so keeping it would save nothing.
  if ('bytes' in logo && logo.bytes === bytes) return logo;
  flattened.delete(key);
  flattened.set(key, logo);
  const [oldest = ''] = flattened.keys();
  if (flattened.size > MAX_LOGOS) flattened.delete(oldest);
  return logo;
}

function headerOf(bytes: Buffer): Header {
  const size = pngSize(bytes);
  if (size) return { ...size, isPng: true };
  // pdfkit's type declarations leave `openImage` out.
  const scratch = new PDFDocument({ font: '' }) as PDFKit.PDFDocument & { openImage(bytes: Buffer): Header };
  return scratch.openImage(bytes);
}

function excessIn({ width, height, isPng }: Header): Text | undefined {
  const most = isPng ? limits.pngLogoPixels : limits.jpegLogoPixels;
  return width * height > most ? pdfProblemText.largeLogo({ width, height, millions: most / 1e6 }) : undefined;
}

/** Why a logo has too many pixels, if it has. It decodes nothing, and leaves damage to `readLogo`. */
export function logoExcess(bytes: Buffer): Text | undefined {
  try {
    return excessIn(headerOf(bytes));
  } catch {
    return undefined;
  }
}

function prepare(bytes: Buffer): Logo | Unprintable {
  try {
    const header = headerOf(bytes);
    const { width, height, colorSpace, isPng } = header;
    if (!(width * height > 0)) return damaged;
    const reason = excessIn(header);
    if (reason) return { reason };
    const step = Math.floor(Math.max(width / logoBox.width, height / logoBox.height) / PIXELS_PER_POINT);
    if (isPng) return { bytes: flattenPng(bytes, Math.max(step, 1)), cmyk: false };
    const whole = bytes.includes(JPEG_SCAN) && bytes.includes(JPEG_END, bytes.indexOf(JPEG_SCAN));
    return colorSpace && whole ? { bytes, cmyk: colorSpace === 'DeviceCMYK' } : damaged;
  } catch {
    return damaged;
  }
}
