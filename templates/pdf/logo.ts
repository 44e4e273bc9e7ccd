import { createHash } from 'node:crypto';
import PDFDocument from 'pdfkit';
import { type DecodedPng, flattenPng } from './png.ts';

export interface Logo {
  readonly bytes: Buffer;
  readonly cmyk: boolean;
}

/** What pdfkit's `openImage` gives, which its type declarations leave out. */
interface OpenedImage {
  readonly width: number;
  readonly height: number;
  /** Of a JPEG. */
  readonly colorSpace?: string;
  /** Of a PNG. */
  readonly image?: DecodedPng;
}

const MAX_PIXELS = 40_000_000;
const MAX_LOGOS = 8;
const JPEG_SCAN = Buffer.from([0xff, 0xda]);
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** By content: a batch prints the same logo on every document. */
const prepared = new Map<string, Logo | null>();

/** Null for an image that cannot be printed. It is found out here, as pdfkit never ends a document that it failed in. */
export function readLogo(file: Uint8Array): Logo | null {
  const key = createHash('sha256').update(file).digest('base64');
  if (!prepared.has(key)) {
    if (prepared.size >= MAX_LOGOS) prepared.clear();
    prepared.set(key, prepare(Buffer.from(file)));
  }
  return prepared.get(key) ?? null;
}

function prepare(bytes: Buffer): Logo | null {
  const scratch = new PDFDocument({ font: '' }) as PDFKit.PDFDocument & { openImage(bytes: Buffer): OpenedImage };
  try {
    const { width, height, colorSpace, image } = scratch.openImage(bytes);
    if (!(width * height > 0 && width * height <= MAX_PIXELS)) return null;
    if (image) return { bytes: flattenPng(image), cmyk: false };
    const whole = bytes.includes(JPEG_SCAN) && bytes.includes(JPEG_END, bytes.indexOf(JPEG_SCAN));
    return colorSpace && whole ? { bytes, cmyk: colorSpace === 'DeviceCMYK' } : null;
  } catch {
    return null;
  }
}
