import PDFDocument from 'pdfkit';

export interface Logo {
  readonly bytes: Buffer;
  readonly cmyk: boolean;
}

/** Null for a damaged image. It is tried on a scratch document, because pdfkit cannot finish one that it failed in. */
export function readLogo(file: Uint8Array): Logo | null {
  const bytes = Buffer.from(file);
  try {
    new PDFDocument({ font: '' }).image(bytes, 0, 0);
    return { bytes, cmyk: false };
  } catch {
    return null;
  }
}
